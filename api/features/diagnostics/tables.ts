import type { Verdict } from './verdict';

export interface Diagnosis extends Verdict {
  duration_ms: number;
  tried_at: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    diagnoses: Diagnosis & { key: string };
  }
}
