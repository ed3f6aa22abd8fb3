import { ALERT_KINDS, type AlertKind } from '../alerts/alert';
import type { KindCounts } from './tables';

const PHRASES: Record<AlertKind, [one: string, several: string]> = {
  new: ['new risk', 'new risks'],
  reopened: ['risk reopened', 'risks reopened'],
  escalated: ['risk escalated', 'risks escalated'],
  overdue: ['risk overdue', 'risks overdue'],
  assigned: ['risk assigned to you', 'risks assigned to you'],
  commented: ['comment', 'comments'],
  takedown_moved: ['takedown update', 'takedown updates'],
  supplier_downgraded: ['supplier downgraded', 'suppliers downgraded'],
};

/** Such as "1,200 new risks, 1 risk reopened". */
export function describeCounts(...all: KindCounts[]): string {
  return ALERT_KINDS.flatMap((kind) => {
    const count = all.reduce((sum, counts) => sum + (counts[kind] ?? 0), 0);
    return count > 0 ? `${count.toLocaleString('en')} ${PHRASES[kind][count === 1 ? 0 : 1]}` : [];
  }).join(', ');
}
