import { Box, chakra, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { GRADE_PALETTES, type Grade } from '../../ui/badges';

const ARC = 'M 29.3 170.7 A 100 100 0 1 1 170.7 170.7';
const MAX_SCORE = 1000;

export function Gauge({ value, grade }: { value: number; grade: Grade }): ReactNode {
  const palette = GRADE_PALETTES[grade];
  return (
    <Box
      position="relative"
      w="44"
      flexShrink="0"
      role="img"
      aria-label={`Grade ${grade}: ${value} out of ${MAX_SCORE}, where higher is worse`}
    >
      <chakra.svg viewBox="-10 -10 220 195" fill="none" strokeWidth="14px" strokeLinecap="round">
        <chakra.path d={ARC} stroke="bg.emphasized" />
        <chakra.path
          d={ARC}
          stroke={`${palette}.solid`}
          pathLength={MAX_SCORE}
          strokeDasharray={`${value} ${MAX_SCORE * 2}`}
          transition="stroke-dasharray 400ms"
        />
      </chakra.svg>
      <Stack position="absolute" inset="0" pt="5" align="center" justify="center" gap="1">
        <Text fontSize="5xl" fontWeight="bold" lineHeight="1" color={`${palette}.fg`}>
          {grade}
        </Text>
        <Text color="fg.muted">
          <Text as="span" fontSize="lg" fontWeight="semibold" color="fg">
            {value}
          </Text>{' '}
          / {MAX_SCORE}
        </Text>
      </Stack>
    </Box>
  );
}
