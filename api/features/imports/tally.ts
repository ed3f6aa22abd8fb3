import { levelOf } from '../severities/severity';
import type { PreviewRow } from './schemas';

const PREVIEW_ROWS = 50;
const BY_CONSEQUENCE = ['resolved', 'reopened', 'created', 'updated', 'unchanged'];

export type Counts = Record<PreviewRow['outcome'], number>;

function weightOf({ outcome, severity }: PreviewRow): number {
  return BY_CONSEQUENCE.indexOf(outcome) * 10 + (severity ? levelOf(severity) : 0);
}

/** What an import does or would do: the counts, and the changes that matter most. */
export class Tally {
  readonly counts: Counts = { created: 0, updated: 0, reopened: 0, unchanged: 0, resolved: 0 };
  preview: PreviewRow[] = [];

  get findings(): number {
    return this.counts.created + this.counts.updated + this.counts.unchanged;
  }

  count(outcomes: readonly Pick<PreviewRow, 'outcome'>[]): this {
    for (const { outcome } of outcomes) {
      this.counts[outcome] += 1;
      if (outcome === 'reopened') this.counts.updated += 1;
    }
    return this;
  }

  add(rows: readonly PreviewRow[]): void {
    this.count(rows);
    this.preview = [...this.preview, ...rows]
      .sort((a, b) => weightOf(a) - weightOf(b))
      .slice(0, PREVIEW_ROWS);
  }
}
