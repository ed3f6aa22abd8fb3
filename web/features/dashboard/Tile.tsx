import { Center, Flex, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../ui/format';

export function Tile({
  icon,
  label,
  count,
  children,
}: {
  icon: ReactNode;
  label: string;
  count: number;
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
      rounded="lg"
    >
      <Center boxSize="10" flexShrink="0" rounded="md" bg="bg.muted" color="fg.muted">
        {icon}
      </Center>
      <div>
        <Text color="fg.muted" fontSize="xs">
          {label}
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
