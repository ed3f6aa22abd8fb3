import type { Observation } from '../risks/observation';

/** A risk that some findings amount to, with the row that goes beside it. */
export interface Draft<Row> {
  observation: Observation;
  /** What is stored, with what was found added. It seals secrets, which takes the risk's uuid. */
  merge(riskUuid: string, stored: Row | undefined): Row;
}

/** Both lists, each value once, up to a limit. What is stored already comes first, and so stays. */
export function union(stored: readonly string[], added: readonly string[], max: number): string[] {
  return [...new Set([...stored, ...added])].filter(Boolean).slice(0, max);
}
