import type { Services } from '../../platform/services';

export const STATUSES = ['passed', 'failed', 'not_configured'] as const;

export interface Verdict {
  status: (typeof STATUSES)[number];
  /** What was tried, and what came of it. */
  finding: string;
  remedy: string | null;
}

export interface Probe {
  name: string;
  /** What trying it does. */
  method: string;
  /** Runs outside any transaction. `services.outbound` ends with the signal. */
  run(services: Services, signal: AbortSignal): Promise<Verdict>;
  /** How to mend whatever `run` throws, and its taking too long. */
  remedyFor(error: unknown): string;
}

export function passed(finding: string): Verdict {
  return { status: 'passed', finding, remedy: null };
}

export function failed(finding: string, remedy: string): Verdict {
  return { status: 'failed', finding, remedy };
}

export function notConfigured(finding: string, remedy: string): Verdict {
  return { status: 'not_configured', finding, remedy };
}
