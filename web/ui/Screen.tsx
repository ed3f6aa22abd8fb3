import { Box, Breadcrumb, Flex, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import { createContext, Fragment, useContext, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { AppLink } from './AppLink';
import { PRODUCT, useBrand } from './Branded';

export interface Crumb {
  label: string;
  to?: string;
}

/** The place in the header where a screen puts its breadcrumb, and the steps that start it. */
export const BreadcrumbSlot = createContext<{ element: HTMLElement | null; roots: Crumb[] }>({
  element: null,
  roots: [],
});

function Trail({ crumbs }: { crumbs: Crumb[] }): ReactNode {
  return (
    <Breadcrumb.Root>
      <Breadcrumb.List flexWrap="nowrap">
        {crumbs.map(({ label, to }, index) => (
          <Fragment key={index}>
            {index > 0 && <Breadcrumb.Separator />}
            <Breadcrumb.Item minW="0">
              {to ? (
                <AppLink to={to} color="fg.muted" truncate>
                  {label}
                </AppLink>
              ) : (
                <Breadcrumb.CurrentLink truncate>{label}</Breadcrumb.CurrentLink>
              )}
            </Breadcrumb.Item>
          </Fragment>
        ))}
      </Breadcrumb.List>
    </Breadcrumb.Root>
  );
}

interface ScreenProps {
  title: string;
  description?: ReactNode;
  /** The title alone unless given. */
  trail?: Crumb[];
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of every screen within the shell. */
export function Screen({ title, description, trail, actions, children }: ScreenProps): ReactNode {
  const { element, roots } = useContext(BreadcrumbSlot);
  const { name } = useBrand() ?? PRODUCT;
  return (
    <Stack gap="4">
      <title>{`${title} · ${name}`}</title>
      {element &&
        createPortal(<Trail crumbs={[...roots, ...(trail ?? [{ label: title }])]} />, element)}
      <Flex align="start" justify="space-between" gap="4">
        <Box minW="0">
          <Heading as="h1" size="xl" letterSpacing="tight" overflowWrap="anywhere">
            {title}
          </Heading>
          {description && (
            <Text as="div" color="fg.muted" mt="1">
              {description}
            </Text>
          )}
        </Box>
        <HStack flexShrink="0">{actions}</HStack>
      </Flex>
      {children}
    </Stack>
  );
}
