import type { RiskTypeKey } from '../../features/risk-types/built-in';
import type { Evidence, WriteUp } from '../../features/risks/observation';
import type { Severity } from '../../features/severities/severity';

/** One problem that a check can find. */
export interface Rule {
  /** Part of each risk's identity, so it never changes: `spf-missing`. */
  key: string;
  /** The same on every asset, as risks are grouped by it. */
  name: string;
  severity: Severity;
  riskType: RiskTypeKey;
  /** What is wrong and why it matters, in plain words. */
  description: string;
  /** Steps that someone can follow. */
  solution: string;
  links?: string[];
}

/** What was seen: the record, the certificate, or the request and its response. */
export interface Seen {
  evidence: string;
  exchanges?: Evidence['requests_responses'];
  /** The URLs or endpoints, where they say more than the asset does. */
  areas?: string[];
  details?: WriteUp['additional_information'];
}

/** A rule on which a check gives no verdict could not be checked, and its risk stays as it is. */
export interface Verdict extends Seen {
  rule: Rule;
  isPresent: boolean;
}

export function present(rule: Rule, seen: Seen): Verdict {
  return { ...seen, rule, isPresent: true };
}

/** It resolves the risk, so the evidence must prove that the problem is not there. */
export function absent(rules: Rule | readonly Rule[], seen: Seen): Verdict[] {
  return [rules].flat().map((rule) => ({ ...seen, rule, isPresent: false }));
}

/** For one observation that settles several rules: those found are present, and the rest absent. */
export function judged(rules: readonly Rule[], found: readonly Rule[], seen: Seen): Verdict[] {
  return rules.map((rule) => ({ ...seen, rule, isPresent: found.includes(rule) }));
}
