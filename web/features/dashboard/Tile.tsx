import { Center, Flex, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AppLink } from '../../ui/AppLink';
import { formatNumber } from '../../ui/format';

export function Tile({
  icon,
  label,
  count,
  to,
  isCurrent = false,
  children,
}: {
  icon: ReactNode;
  label: string;
  count: number;
  /** Makes the whole tile a link. */
  to?: string;
  /** Among tiles that choose what is listed below them. */
  isCurrent?: boolean;
  children?: ReactNode;
}): ReactNode {
  return (
    <Flex
      role="group"
      aria-label={label}
      px="4"
      py="3.5"
      gap="3.5"
      align="center"
      bg="bg.panel"
      borderWidth="1px"
      borderColor={isCurrent ? 'brand.solid' : undefined}
      rounded="lg"
      position="relative"
      _hover={to && !isCurrent ? { borderColor: 'border.emphasized', bg: 'bg.subtle' } : undefined}
    >
      <Center
        hideBelow="xl"
        boxSize="10"
        flexShrink="0"
        rounded="md"
        bg="bg.muted"
        color="fg.muted"
      >
        {icon}
      </Center>
      <div>
        <Text color="fg.muted" fontSize="xs">
          {to ? (
            <AppLink
              to={to}
              aria-current={isCurrent || undefined}
              color="inherit"
              _hover={{ textDecoration: 'none' }}
              _after={{ content: '""', position: 'absolute', inset: '0' }}
            >
              {label}
            </AppLink>
          ) : (
            label
          )}
        </Text>
        <HStack align="baseline">
          <Text fontSize="2xl" fontWeight="semibold" lineHeight="short">
            {formatNumber(count)}
          </Text>
          {children}
        </HStack>
      </div>
    </Flex>
  );
}
