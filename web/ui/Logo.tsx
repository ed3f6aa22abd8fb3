import { chakra, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function Logo({ markOnly = false }: { markOnly?: boolean }): ReactNode {
  return (
    <HStack gap="2.5">
      <chakra.svg viewBox="0 0 24 24" boxSize="7" fill="brand.solid" aria-hidden>
        <path d="M3 3h4.4v3.6h2.4V3h4.4v3.6h2.4V3H21v9.5c0 4.6-3.6 7.9-9 9.5-5.4-1.6-9-4.9-9-9.5z" />
      </chakra.svg>
      <Text srOnly={markOnly} fontSize="lg" fontWeight="semibold" letterSpacing="tight">
        Parapet
      </Text>
    </HStack>
  );
}
