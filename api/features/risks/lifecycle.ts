import { addDays } from '../../platform/time';
import { levelOf, severityAt, type Severity } from '../severities/severity';
import type { Observation } from './observation';
import type { Review, Status, StoredRisk } from './tables';

export const ACTIVE_STATUSES: Status[] = ['open', 'investigating', 'mitigating'];

export type DueDays = Record<Exclude<Severity, 'informational'> | 'exploited', number>;

/** What a person decides about a risk. A field that is left out stays as it is. */
export interface Decision {
  status?: Status;
  severity?: Severity;
  assignedUuid?: string | null;
  resolvedComment?: string | null;
  ignoredUntil?: string | null;
  review?: Review;
}

export function isActive(status: Status): boolean {
  return ACTIVE_STATUSES.includes(status);
}

/** Counted from the first sighting, or from the last reopening. */
export function dueAt(risk: StoredRisk, dueDays: DueDays): string | null {
  const urgency = risk.exploited ? 'exploited' : severityAt(risk.severity);
  if (urgency === 'informational') return null;
  return addDays(risk.reopened_at ?? risk.first_seen_at, dueDays[urgency]);
}

function moveTo(risk: StoredRisk, status: Status, at: string): StoredRisk {
  if (status === risk.status) return risk;
  return {
    ...risk,
    status,
    resolved_at: status === 'resolved' ? at : null,
    resolved_comment: null,
    ignored_until: null,
    reopened_at: risk.status === 'resolved' && isActive(status) ? at : risk.reopened_at,
  };
}

export function reopen(risk: StoredRisk, at: string): StoredRisk {
  return { ...moveTo(risk, 'open', at), reopened_at: at };
}

export function applyDecision(risk: StoredRisk, decision: Decision, at: string): StoredRisk {
  const next = { ...moveTo(risk, decision.status ?? risk.status, at) };
  if (decision.severity) next.severity = levelOf(decision.severity);
  if (decision.review) next.review = decision.review;
  if (decision.assignedUuid !== undefined) next.assigned_uuid = decision.assignedUuid;
  if (next.status === 'resolved' && decision.resolvedComment !== undefined) {
    next.resolved_comment = decision.resolvedComment || null;
  }
  if (next.status === 'ignored' && decision.ignoredUntil !== undefined) {
    next.ignored_until = decision.ignoredUntil;
  }
  return next;
}

/** Seeing a risk again leaves people's decisions alone, unless it was seen after being resolved. */
export function applySighting(risk: StoredRisk, source: string, seenAt: string): StoredRisk {
  const seen = {
    ...risk,
    last_seen_at: seenAt > risk.last_seen_at ? seenAt : risk.last_seen_at,
    sources: risk.sources.includes(source) ? risk.sources : [...risk.sources, source],
  };
  return risk.resolved_at !== null && seenAt > risk.resolved_at ? reopen(seen, seenAt) : seen;
}

function reobserved(risk: StoredRisk, seen: Severity): StoredRisk {
  const observed = levelOf(seen);
  const severity = risk.severity === risk.observed_severity ? observed : risk.severity;
  return { ...risk, observed_severity: observed, severity };
}

type Seen = Pick<Observation, 'cves' | 'confirmedCves' | 'severity'>;

function withCvesOf(risk: StoredRisk, seen: Seen): StoredRisk {
  return {
    ...reobserved(risk, seen.severity),
    cves: seen.cves,
    confirmed_cves: seen.confirmedCves ?? seen.cves,
  };
}

/**
 * What a sighting changes beyond the time. One risk can stand for all of a product's CVEs, so a
 * later sighting that names a new one is news, not a repeat: the risk takes its CVEs, and its
 * severity too unless a person has set that.
 */
export function applyNews(risk: StoredRisk, seen: Observation, isLater: boolean): StoredRisk {
  if (seen.isVersionMatch) return withCvesOf(risk, seen);
  // It only ever rises, as a threat can hide again.
  if (seen.canWorsen) return isLater ? worsened(risk, seen.severity) : risk;
  if (isLater && seen.cves.some((cve) => !risk.cves.includes(cve))) return withCvesOf(risk, seen);
  const confirmed = new Set([...risk.confirmed_cves, ...(seen.confirmedCves ?? seen.cves)]);
  return { ...risk, confirmed_cves: risk.cves.filter((cve) => confirmed.has(cve)) };
}

function worsened(risk: StoredRisk, severity: Severity): StoredRisk {
  return levelOf(severity) < risk.observed_severity ? reobserved(risk, severity) : risk;
}

/**
 * Marks the risk's CVEs that are known to be exploited. With a confirmed one it is exploited and
 * critical, and with a possible one at least high. A severity that a person chose stays.
 */
export function applyExploitation(risk: StoredRisk, kev: ReadonlySet<string>): StoredRisk {
  if (risk.cves.length + risk.kev_cves.length === 0) return risk;
  const isByHand = risk.check_type === 'Research Team';
  const confirmed = isByHand ? risk.cves : risk.confirmed_cves;
  const exploited = confirmed.some((cve) => kev.has(cve));
  const marked = {
    ...risk,
    exploited,
    confirmed_cves: confirmed,
    kev_cves: risk.cves.filter((cve) => kev.has(cve)),
  };
  if (isByHand || marked.kev_cves.length === 0 || !isActive(risk.status)) return marked;
  return worsened(marked, exploited ? 'critical' : 'high');
}
