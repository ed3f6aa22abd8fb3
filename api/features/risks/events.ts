import type { DomainEvent } from '../../platform/events';
import { severityAt } from '../severities/severity';
import type { RiskChange } from './rollups';
import type { StoredRisk } from './tables';

/** A write with more events than this shows in the activity feed as one line of each kind. */
export const MAX_FEED_EVENTS = 10;

interface Happening {
  event: string;
  description: string;
  data?: object;
}

function statusHappening(before: StoredRisk, after: StoredRisk): Happening {
  const data = { from: before.status, to: after.status };
  if (after.status === 'resolved') {
    const resolution = { ...data, comment: after.guard === 'on' ? null : after.resolved_comment };
    return { event: 'risk.resolved', description: 'Resolved', data: resolution };
  }
  if (after.reopened_at !== before.reopened_at) {
    return { event: 'risk.reopened', description: 'Reopened', data };
  }
  return { event: 'risk.status_changed', description: `Moved to ${after.status}`, data };
}

function happeningsOf({ before, after }: RiskChange): Happening[] {
  if (!before) return [{ event: 'risk.created', description: 'Found' }];
  if (!after) return [{ event: 'risk.deleted', description: 'Deleted' }];
  const happenings = before.status === after.status ? [] : [statusHappening(before, after)];
  if (before.severity !== after.severity) {
    const data = { from: severityAt(before.severity), to: severityAt(after.severity) };
    happenings.push({ event: 'risk.severity_changed', description: `Rated ${data.to}`, data });
  }
  if (before.assigned_uuid !== after.assigned_uuid) {
    const data = { from: before.assigned_uuid, to: after.assigned_uuid };
    happenings.push({
      event: 'risk.assigned',
      description: data.to ? 'Assigned' : 'Unassigned',
      data,
    });
  }
  if (before.review !== after.review) {
    const description = after.review === 'approved' ? 'Published' : 'Withdrawn';
    happenings.push({
      event: 'risk.reviewed',
      description,
      data: { from: before.review, to: after.review },
    });
  }
  return happenings;
}

export function riskEvent(risk: StoredRisk, { event, description, data }: Happening): DomainEvent {
  return {
    event,
    description,
    subject_type: 'risk',
    subject_uuid: risk.uuid,
    subject: risk.name,
    severity: risk.severity,
    data: { ...data, asset: risk.subject, ...(risk.guard === 'on' && { is_guarded: true }) },
    found_by: [risk.found_by],
    in_feed: risk.review === 'approved',
  };
}

function summarise(companyUuid: string, events: DomainEvent[]): DomainEvent[] {
  const summaries = new Map<
    string,
    { first: DomainEvent; count: number; severity: number; isOneName: boolean }
  >();
  for (const event of events) {
    const known = summaries.get(event.description);
    const first = known?.first ?? event;
    summaries.set(event.description, {
      first,
      count: (known?.count ?? 0) + 1,
      severity: Math.min(known?.severity ?? Infinity, event.severity ?? Infinity),
      isOneName: (known?.isOneName ?? true) && first.subject === event.subject,
    });
  }
  const finders = [...new Set(events.flatMap((event) => event.found_by ?? []))];
  return [...summaries.values()].map(({ first, count, severity, isOneName }) => ({
    event: 'company.risks_changed',
    subject_type: 'company',
    subject_uuid: companyUuid,
    subject: isOneName ? `${first.subject} (${count})` : `${count} risks`,
    description: first.description,
    severity,
    data: { event: first.event, count },
    // A count alone gives nothing away.
    found_by: isOneName ? finders : [],
  }));
}

/** One event for everything that happened to each risk. `quiet` keeps them all out of the feed. */
export function eventsOf(
  companyUuid: string,
  changes: readonly RiskChange[],
  quiet: boolean,
): DomainEvent[] {
  const events = changes.flatMap((change) => {
    const risk = change.after ?? change.before;
    return risk ? happeningsOf(change).map((happening) => riskEvent(risk, happening)) : [];
  });
  const visible = events.filter((event) => event.in_feed);
  if (!quiet && visible.length <= MAX_FEED_EVENTS) return events;
  const hidden = events.map((event) => ({ ...event, in_feed: false }));
  return quiet ? hidden : [...hidden, ...summarise(companyUuid, visible)];
}
