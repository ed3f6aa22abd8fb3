import { Badge, HStack, Spinner, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Dot } from '../../ui/badges';
import { Time } from '../../ui/displays';
import { countOf, titleCase } from '../../ui/format';

export function RunStatusLabel({
  status,
}: {
  status: 'RUNNING' | 'WAITING' | 'DISABLED';
}): ReactNode {
  return (
    <HStack
      as="span"
      display="inline-flex"
      gap="2"
      color={status === 'DISABLED' ? 'fg.muted' : undefined}
    >
      {status === 'RUNNING' ? (
        <Spinner size="xs" color="low.solid" />
      ) : (
        <Dot palette={status === 'WAITING' ? 'informational' : 'unset'} />
      )}
      {titleCase(status)}
    </HStack>
  );
}

export function ProBadge(): ReactNode {
  return (
    <Badge colorPalette="notice" variant="surface" title="Not run on a free licence">
      Pro
    </Badge>
  );
}

export function DemoBadge(): ReactNode {
  return (
    <Badge colorPalette="unset" variant="surface" title="Invented for the demo">
      Demo data
    </Badge>
  );
}

export function TimeOrNever({ value }: { value: string | null | undefined }): ReactNode {
  return value ? (
    <Time value={value} />
  ) : (
    <Text as="span" color="fg.muted">
      Never
    </Text>
  );
}

const RESULTS = {
  CLEAN: ['Clean', 'low'],
  AT_RISK: ['Risks found', 'high'],
  COMPLETE: ['Completed', 'low'],
  PARTIAL: ['Checked in part', 'medium'],
  FAILED: ['Check failed', 'critical'],
  NEVER_RUN: ['Never run', 'unset'],
  NOTHING_TO_CHECK: ['Nothing to check', 'unset'],
  NOT_CONFIGURED: ['Not configured', 'medium'],
  TURNED_OFF: ['Turned off', 'unset'],
  NEEDS_UPGRADE: ['Needs upgrade', 'notice'],
} as const;

export function resultLabel(result: keyof typeof RESULTS, openRiskCount?: number | null): string {
  return result === 'AT_RISK' && openRiskCount
    ? countOf(openRiskCount, 'open risk')
    : RESULTS[result][0];
}

export function ResultBadge({
  result,
  openRiskCount,
}: {
  result: keyof typeof RESULTS;
  openRiskCount?: number | null;
}): ReactNode {
  return (
    <Badge colorPalette={RESULTS[result][1]} variant="surface">
      {resultLabel(result, openRiskCount)}
    </Badge>
  );
}

const UNITS = {
  HOURLY: 'hour',
  DAILY: 'day',
  WEEKLY: 'week',
  MONTHLY: 'month',
};

/** `Daily`, `Every 2 weeks`. */
export function scheduleLabel(interval: number, frequency: keyof typeof UNITS = 'DAILY'): string {
  return interval === 1 ? titleCase(frequency) : `Every ${countOf(interval, UNITS[frequency])}`;
}
