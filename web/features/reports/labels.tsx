import { Badge } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDate, titleCase } from '../../ui/format';

export const REPORT_TYPES = ['EXECUTIVE', 'TECHNICAL', 'SUPPLIER', 'VIP'] as const;
export type ReportType = (typeof REPORT_TYPES)[number];

export const SECTION_NAMES = {
  SCORE: 'Score and trend',
  CHANGES: 'What changed',
  TOP_RISKS: 'Top risks',
  DUE_DATES: 'Due dates',
  TAKEDOWNS: 'Takedowns',
  SUPPLIERS: 'Suppliers',
  SUPPLIER_LIST: 'Every supplier',
  ASSETS: 'Assets',
  FINDINGS: 'Findings',
  REGISTER: 'Risk register',
  VIPS: 'VIPs',
  COVERAGE: 'What could not be checked',
};
export type SectionKey = keyof typeof SECTION_NAMES;

export const KINDS: Record<ReportType, { use: string; sections: SectionKey[] }> = {
  EXECUTIVE: {
    use: 'For the board: the score, what changed, and what to do.',
    sections: ['SCORE', 'CHANGES', 'TOP_RISKS', 'DUE_DATES', 'TAKEDOWNS', 'SUPPLIERS', 'COVERAGE'],
  },
  TECHNICAL: {
    use: 'For those who fix things: every finding and every active risk.',
    sections: ['SCORE', 'ASSETS', 'FINDINGS', 'REGISTER', 'COVERAGE'],
  },
  SUPPLIER: {
    use: "Every supplier's rating, worst first.",
    sections: ['SUPPLIERS', 'SUPPLIER_LIST'],
  },
  VIP: { use: "Each VIP's score and counts, and nothing private.", sections: ['VIPS'] },
};

export const TYPE_OPTIONS = REPORT_TYPES.map((value) => ({ value, label: titleCase(value) }));

/** In UTC, as the PDF has it. */
export function formatPeriod(period: { periodStart: string; periodEnd: string }): string {
  const days = [period.periodStart, period.periodEnd].map((time) => formatDate(time.slice(0, 10)));
  return [...new Set(days)].join(' to ');
}

const STATES: Partial<Record<string, [label: string, palette: string]>> = {
  QUEUED: ['Preparing', 'informational'],
  PREPARING: ['Preparing', 'informational'],
  READY: ['Ready', 'low'],
  MAILED: ['Mailed', 'low'],
  SKIPPED: ['Not sent', 'medium'],
  FAILED: ['Failed', 'critical'],
};

/** Of a report's PDF, or of a schedule's run. */
export function StateBadge({ state }: { state: string }): ReactNode {
  const [label, palette] = STATES[state] ?? [titleCase(state), 'unset'];
  return <Badge colorPalette={palette}>{label}</Badge>;
}
