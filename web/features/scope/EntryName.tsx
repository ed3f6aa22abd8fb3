import { Box, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** A name as people read it and, where that differs, as DNS spells it. */
export function EntryName({
  entry: { value, unicode = value },
  children,
}: {
  entry: { readonly value: string; readonly unicode?: string };
  children?: ReactNode;
}): ReactNode {
  return (
    <Box title={value}>
      <HStack>
        <Text fontWeight="medium" truncate>
          {unicode}
        </Text>
        {children}
      </HStack>
      {unicode !== value && (
        <Text color="fg.muted" fontSize="xs" truncate>
          {value}
        </Text>
      )}
    </Box>
  );
}
