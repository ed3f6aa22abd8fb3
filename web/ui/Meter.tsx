import { Flex, Progress, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatNumber } from './format';

interface MeterProps {
  label: string;
  used: number;
  /** Null for no limit. */
  maximum: number | null | undefined;
}

/** How much of an allowance is in use. */
export function Meter({ label, used, maximum }: MeterProps): ReactNode {
  const hasLimit = typeof maximum === 'number';
  const share = hasLimit ? Math.min(1, used / Math.max(maximum, 1)) : 0;
  const amount = hasLimit
    ? `${formatNumber(used)} of ${formatNumber(maximum)}`
    : `${formatNumber(used)}, no limit`;
  return (
    <Progress.Root
      value={share * 100}
      size="sm"
      colorPalette={share >= 0.9 ? 'high' : 'brand'}
      role="group"
      aria-label={label}
    >
      <Flex justify="space-between" gap="3" mb="1.5">
        <Text fontWeight="medium">{label}</Text>
        <Text color="fg.muted" whiteSpace="nowrap">
          {maximum === 0 && used === 0 ? 'Not included' : amount}
        </Text>
      </Flex>
      <Progress.Track rounded="full" aria-label={`${label} in use`}>
        <Progress.Range />
      </Progress.Track>
    </Progress.Root>
  );
}
