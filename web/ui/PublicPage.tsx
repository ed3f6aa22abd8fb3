import { Box, Center, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Branded, useRememberedBrand, type Brand } from './Branded';
import { ColourModeToggle } from './ColourMode';
import { Logo } from './Logo';
import { Panel } from './Panel';

interface PublicPageProps {
  title: string;
  description?: string;
  width?: string;
  /** The one that this browser last logged in to, unless given. */
  brand?: Brand;
  children: ReactNode;
}

/** The frame of the screens outside the shell. */
export function PublicPage({
  title,
  description,
  width = 'md',
  brand: given,
  children,
}: PublicPageProps): ReactNode {
  const remembered = useRememberedBrand();
  const brand = given ?? remembered;
  return (
    <Branded brand={brand}>
      <Center
        as="main"
        minH="100vh"
        p="6"
        bgImage="radial-gradient(60rem 30rem at top, {colors.brand.subtle}, transparent)"
      >
        <title>{`${title} · ${brand.name}`}</title>
        <Box position="absolute" top="4" right="4">
          <ColourModeToggle />
        </Box>
        <Stack w="full" maxW={width} gap="6" align="center">
          <Logo />
          <Panel w="full" p="3" shadow="md">
            <Heading as="h1" size="xl" letterSpacing="tight">
              {title}
            </Heading>
            {description && (
              <Text color="fg.muted" mt="1.5">
                {description}
              </Text>
            )}
            <Box mt="6">{children}</Box>
          </Panel>
        </Stack>
      </Center>
    </Branded>
  );
}
