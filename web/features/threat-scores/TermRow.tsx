import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface TermRowProps {
  /** From 0. */
  rank: number;
  basePoints: number;
  points: number;
  children: ReactNode;
}

/** One term of a score, with the sum that gives it. */
export function TermRow({ rank, basePoints, points, children }: TermRowProps): ReactNode {
  return (
    <Flex gap="3" align="baseline">
      {children}
      <Text color="fg.muted" fontSize="xs" flexShrink="0">
        {basePoints}
        {rank > 0 && ` ÷ ${2 ** rank}`}
      </Text>
      <Text
        w="12"
        textAlign="end"
        fontWeight="medium"
        fontVariantNumeric="tabular-nums"
        flexShrink="0"
      >
        +{Number(points.toFixed(1))}
      </Text>
    </Flex>
  );
}
