/** Worst first: a severity's level is its position here, counted from 1. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low', 'informational'] as const;
export type Severity = (typeof SEVERITIES)[number];
export type SeverityCounts = Record<Severity, number>;

export function levelOf(severity: Severity): number {
  return SEVERITIES.indexOf(severity) + 1;
}

export function severityAt(level: number): Severity {
  const severity = SEVERITIES[level - 1];
  if (!severity) throw new RangeError(`There is no severity level ${level}.`);
  return severity;
}

/** The same in every installation, so that a client may keep them. */
export function uuidOfSeverity(severity: Severity): string {
  return `5e7e0000-0000-4000-8000-00000000000${levelOf(severity)}`;
}

/** The band of a CVSS base score, as FIRST defines them. */
export function severityOfCvss(score: number): Severity {
  if (score >= 9) return 'critical';
  if (score >= 7) return 'high';
  if (score >= 4) return 'medium';
  return score > 0 ? 'low' : 'informational';
}
