import { Badge, Box, Flex, HStack, Text } from '@chakra-ui/react';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber, titleCase } from './format';

export const SEVERITIES = ['CRITICAL', 'HIGH', 'MEDIUM', 'LOW', 'INFORMATIONAL'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const STATUSES = ['OPEN', 'INVESTIGATING', 'MITIGATING', 'RESOLVED', 'IGNORED'] as const;
export type Status = (typeof STATUSES)[number];

export type Grade = 'A' | 'B' | 'C' | 'D';
export const GRADE_PALETTES: Record<Grade, string> = {
  A: 'low',
  B: 'medium',
  C: 'high',
  D: 'critical',
};

const STATUS_PALETTES: Record<Status, string> = {
  OPEN: 'open',
  INVESTIGATING: 'notice',
  MITIGATING: 'informational',
  RESOLVED: 'low',
  IGNORED: 'unset',
};

export function Dot({ palette }: { palette: string }): ReactNode {
  return (
    <Box
      as="span"
      display="inline-block"
      boxSize="2"
      flexShrink="0"
      rounded="full"
      bg={`${palette}.solid`}
    />
  );
}

export function SeverityBadge({ severity }: { severity: Severity }): ReactNode {
  return (
    <Badge colorPalette={severity.toLowerCase()} variant="surface">
      {titleCase(severity)}
    </Badge>
  );
}

/** Null stands for a group whose risks differ. */
export function StatusLabel({ status }: { status: Status | null | undefined }): ReactNode {
  return (
    <HStack as="span" display="inline-flex" gap="2" whiteSpace="nowrap">
      <Dot palette={status ? STATUS_PALETTES[status] : 'unset'} />
      {titleCase(status ?? 'MIXED')}
    </HStack>
  );
}

export function ScoreBadge({
  score,
}: {
  score: { grade: Grade; value: number } | null | undefined;
}): ReactNode {
  if (!score) return <Text color="fg.muted">Not rated</Text>;
  return (
    <HStack gap="2">
      <Badge
        colorPalette={GRADE_PALETTES[score.grade]}
        variant="surface"
        size="md"
        fontWeight="bold"
        w="7"
        justifyContent="center"
      >
        {score.grade}
      </Badge>
      <Text fontVariantNumeric="tabular-nums">{score.value}</Text>
    </HStack>
  );
}

export type SeverityCounts = Readonly<Record<Lowercase<Severity>, number>>;
const COUNT_KEYS = ['critical', 'high', 'medium', 'low', 'informational'] as const;

/** How many there are of each severity, leaving out the empty ones. */
export function SeverityBreakdown({ counts }: { counts: SeverityCounts }): ReactNode {
  const present = COUNT_KEYS.filter((severity) => counts[severity] > 0);
  if (present.length === 0) return <Text color="fg.muted">None</Text>;
  return (
    <Flex gap="1" wrap="wrap">
      {present.map((severity) => (
        <Badge key={severity} colorPalette={severity} variant="surface">
          {formatNumber(counts[severity])}{' '}
          {severity === 'informational' ? 'Info' : titleCase(severity)}
        </Badge>
      ))}
    </Flex>
  );
}

/** A change over the last week. `good` names the direction that is good news, if either is. */
export function Change({ value, good }: { value: number; good?: 'up' | 'down' }): ReactNode {
  if (value === 0) return null;
  const direction = value > 0 ? 'up' : 'down';
  const color = good && (good === direction ? 'low.fg' : 'critical.fg');
  const label = `${titleCase(direction)} ${Math.abs(value)} in the last 7 days`;
  return (
    <HStack
      as="span"
      display="inline-flex"
      gap="0.5"
      fontSize="xs"
      color={color ?? 'fg.muted'}
      role="img"
      aria-label={label}
      title={label}
    >
      {value > 0 ? <ArrowUp size={12} /> : <ArrowDown size={12} />}
      {formatNumber(Math.abs(value))}
    </HStack>
  );
}
