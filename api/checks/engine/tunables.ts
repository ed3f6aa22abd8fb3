interface Labelled {
  /** Its name in the plugin's settings. */
  key: string;
  label: string;
  hint: string;
}

/** A whole number between two bounds. */
export interface NumberTunable extends Labelled {
  type: 'number';
  default: number;
  min: number;
  max: number;
}

/** From `min` to `max` DNS labels, separated by commas. */
export interface WordsTunable extends Labelled {
  type: 'words';
  default: string;
  min: number;
  max: number;
}

/** Something about a check that staff can set. */
export type Tunable = NumberTunable | WordsTunable;

/** What staff have set, by the tunable's key. */
export type Tuning = Record<string, number | string>;

export const USUAL_DEADLINE_SECONDS = 60;
export const USUAL_CONCURRENCY = 20;

export function tunedNumber({ tuning }: { tuning?: Tuning }, tunable: NumberTunable): number {
  return Number(tuning?.[tunable.key] ?? tunable.default);
}

export function tunedWords({ tuning }: { tuning?: Tuning }, tunable: WordsTunable): string[] {
  return String(tuning?.[tunable.key] ?? tunable.default).split(',');
}
