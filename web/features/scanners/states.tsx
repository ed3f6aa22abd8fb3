import { Badge, HStack, Progress, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { countOf, formatNumber, titleCase } from '../../ui/format';

const PALETTES = {
  QUEUED: 'unset',
  RUNNING: 'informational',
  COMPLETE: 'low',
  PARTIAL: 'medium',
  FAILED: 'critical',
  SKIPPED: 'medium',
  CANCELLED: 'unset',
};
type Status = keyof typeof PALETTES;

export function isUnderWay(scan: { readonly status: Status } | null | undefined): boolean {
  return scan?.status === 'QUEUED' || scan?.status === 'RUNNING';
}

export function ScanProgress({ value, label }: { value: number; label: string }): ReactNode {
  return (
    <HStack flex="1" minW="24">
      <Progress.Root value={value} size="xs" shape="full" colorPalette="brand" flex="1">
        <Progress.Track aria-label={label}>
          <Progress.Range />
        </Progress.Track>
      </Progress.Root>
      <Text fontSize="xs" color="fg.muted" fontVariantNumeric="tabular-nums">
        {value}%
      </Text>
    </HStack>
  );
}

/** A run's or a target's status, as a bar while it is running. */
export function ScanState({
  scan: { status, progress },
}: {
  scan: { readonly status: Status; readonly progress: number };
}): ReactNode {
  if (status === 'RUNNING') return <ScanProgress value={progress} label="Scanning" />;
  return (
    <Badge colorPalette={PALETTES[status]} variant="surface">
      {titleCase(status)}
    </Badge>
  );
}

interface Tally {
  readonly findingCount: number;
  readonly raisedCount: number;
  readonly resolvedCount: number;
}

export function findingsIn({ findingCount, raisedCount, resolvedCount }: Tally): string {
  return [
    findingCount > 0 ? countOf(findingCount, 'finding') : 'No findings',
    raisedCount > 0 && `${formatNumber(raisedCount)} new`,
    resolvedCount > 0 && `${formatNumber(resolvedCount)} resolved`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** A sentence in a table's cell, which must be read whole. */
export function Remark({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text color="fg.muted" fontSize="xs" whiteSpace="normal" overflowWrap="anywhere">
      {children}
    </Text>
  );
}
