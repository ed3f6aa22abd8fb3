import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { assetFacts } from '../../features/assets/facts';
import type { CheckOutcome } from '../../features/assets/tables';
import type { Finds, Sighted } from '../../features/inventory/finds';
import type { ScopeRules } from '../../features/inventory/rules';
import { hasFailed, OutboundFailure } from '../../platform/outbound/failure';
import type { Outbound } from '../../platform/outbound/outbound';
import type { RequestNote } from '../../sources/request-notes';
import type { Check, CheckContext, CheckResult, Subject } from './check';
import { confirmNames, isHint } from './confirm';
import { NameProbe } from './name-probe';
import { USUAL_DEADLINE_SECONDS } from './tunables';
import type { Verdict } from './verdicts';

export interface Surroundings {
  outbound: Outbound;
  settings: CheckContext['settings'];
  /** Asked afresh each time, so that a rule which is added during a check holds at once. */
  rules(): ScopeRules;
  /** Aborts the check, which then has no outcome. */
  signal: AbortSignal;
  /** Hears of faults in a check's own code. */
  onFault(error: unknown): void;
}

/** What the check found from the subject before. `isTheirs`: under a domain in scope, or approved. */
export type Known = Sighted & { isTheirs: boolean };

export interface Outcome {
  outcome: CheckOutcome;
  note: string | null;
  /** Absent when nothing was learnt. */
  finds?: Finds;
  verdicts?: Verdict[];
  /** Set when the check itself failed, and not just the lookups that follow it. */
  failure?: string;
  /** Absent when it did not run. */
  durationMs?: number;
  /** The last few that it made to its source. */
  requests?: RequestNote[];
}

type Listening = Surroundings & Pick<CheckContext, 'onRequest'>;

export const MAX_FOUND = 5000;
const MAX_VALUE_LENGTH = 600;
const MAX_TEXT_LENGTH = 8000;
const REQUESTS_NOTED = 5;
const PAUSES_MS = [250, 1000];

function isShared(address: string, rules: ScopeRules): boolean {
  return isIP(address) > 0 && rules.providers.index.find(address)?.isShared === true;
}

function forbidding(
  check: Check,
  subject: Subject,
  rules: () => ScopeRules,
): (host: string) => string | undefined {
  return (host) => {
    // A source's own address is no target, whatever a company's rules say of it.
    if (check.source) return undefined;
    const exclusion = rules().exclusionOf(host);
    if (exclusion) return `${host} was not contacted. ${exclusion}`;
    // A verified name's site is theirs to test, even when a CDN serves it.
    const isOwnSite = subject.type === 'web_application' && !isIP(subject.host);
    const isOffLimits = check.mode === 'active' && !isOwnSite && isShared(host, rules());
    return isOffLimits ? `${host} is a shared address, so it is never probed.` : undefined;
  };
}

async function withRetries(
  attempt: () => Promise<CheckResult>,
  signal: AbortSignal,
): Promise<CheckResult> {
  for (const pause of PAUSES_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!hasFailed(error) || !error.isWorthRetrying) throw error;
      await sleep(pause, undefined, { signal });
    }
  }
  return attempt();
}

/** Ends at the deadline even when the check is waiting for something that ignores the signal. */
async function runToDeadline(
  check: Check,
  subject: Subject,
  known: readonly Known[],
  surroundings: Listening,
): Promise<CheckResult> {
  const { outbound, settings, onRequest } = surroundings;
  const rules = (): ScopeRules => surroundings.rules();
  const seconds = check.deadlineSeconds ?? USUAL_DEADLINE_SECONDS;
  const finished = new AbortController();
  const signal = AbortSignal.any([surroundings.signal, finished.signal]);
  const context: CheckContext = {
    outbound: outbound.within({
      signal,
      forbids: forbidding(check, subject, rules),
      checksAliases: !check.source && rules().hasExclusions,
    }),
    settings,
    tuning: check.tuning,
    onRequest,
    domains: rules().domains,
    isOwnName: (name) => rules().isOwnName(name),
    isShared: (address) => isShared(address, rules()),
    known: known.map(({ type, value, port }) => ({ type, value, port: port?.number ?? null })),
  };
  const deadline = sleep(seconds * 1000, undefined, { signal }).then(() => {
    const unit = seconds === 1 ? 'second' : 'seconds';
    throw new OutboundFailure('timeout', `It did not finish within ${seconds} ${unit}.`);
  });
  try {
    return await Promise.race([
      check.isTriedOnce
        ? check.run(subject, context)
        : withRetries(() => check.run(subject, context), signal),
      deadline,
    ]);
  } finally {
    // This also closes whatever sockets the check left open.
    finished.abort();
  }
}

/** What comes from outside may hold characters that the database cannot store. */
function storable<Value>(value: Value): Value {
  const text = JSON.stringify(value, (_key, item: unknown) =>
    typeof item === 'string'
      ? item.slice(0, MAX_TEXT_LENGTH).toWellFormed().replaceAll('\0', '')
      : item,
  );
  return JSON.parse(text) as Value;
}

/** One entry for each asset and relation, up to the cap, and then the names known from before. */
function candidatesIn(
  check: Check,
  subject: Subject,
  result: CheckResult,
  known: readonly Known[],
): { candidates: Sighted[]; gap?: string } {
  const distinct = new Map<string, Sighted>();
  const keyOf = ({ relation, value }: Sighted): string => `${relation} ${value}`;
  let gap;
  for (const discovery of result.found ?? []) {
    if (!check.produces.includes(discovery.type))
      throw new Error(`${check.key} does not declare ${discovery.type}.`);
    const isUsable =
      discovery.value !== subject.value && discovery.value.length <= MAX_VALUE_LENGTH;
    if (!isUsable || distinct.has(keyOf(discovery))) continue;
    if (distinct.size === MAX_FOUND) {
      gap = `More than ${MAX_FOUND.toLocaleString('en')} were found. The rest were left out.`;
      break;
    }
    distinct.set(keyOf(discovery), {
      ...discovery,
      facts: assetFacts.optional().parse(discovery.facts),
    });
  }
  // A certificate that expires takes no host with it: only DNS can say that their name is gone.
  for (const earlier of known.filter((name) => name.isTheirs && isHint(name))) {
    const claim = earlier.claim === 'unproven' ? 'theirs' : earlier.claim;
    if (!distinct.has(keyOf(earlier))) distinct.set(keyOf(earlier), { ...earlier, claim });
  }
  return { candidates: storable([...distinct.values()]), gap };
}

function verdictsIn({ key, rules = [] }: Check, { verdicts }: CheckResult): Verdict[] | undefined {
  const undeclared = verdicts?.find(({ rule }) => !rules.some((own) => own.key === rule.key));
  if (undeclared) throw new Error(`${key} does not declare the rule ${undeclared.rule.key}.`);
  return verdicts && storable(verdicts);
}

function lookupGap({ unsure }: Pick<Finds, 'unsure'>): string | undefined {
  const [first] = unsure;
  if (unsure.size <= 1) return first && `DNS failed for ${first}.`;
  return `DNS failed for ${unsure.size.toLocaleString('en')} names, such as ${first}.`;
}

async function outcomeOf(
  check: Check,
  subject: Subject,
  known: readonly Known[],
  surroundings: Listening,
): Promise<Outcome> {
  const { outbound, signal } = surroundings;
  try {
    const result = await runToDeadline(check, subject, known, surroundings);
    const { candidates, gap: cap } = candidatesIn(check, subject, result, known);
    const probe = new NameProbe(outbound.within({ signal }));
    const confirmed = await confirmNames(candidates, probe, (name) =>
      surroundings.rules().isOwnName(name),
    );
    const gap = result.gap ?? cap;
    const note = storable([gap, lookupGap(confirmed)].filter(Boolean).join(' ')) || null;
    const about = storable({
      facts: assetFacts.optional().parse(result.facts),
      records: result.records,
      isAbsent: result.isAbsent,
    });
    const finds = { ...confirmed, ...about, isExhaustive: !gap };
    const hasLearnt = finds.found.length + finds.disproved.size > 0 || finds.facts || finds.records;
    if (confirmed.unsure.size > 0 && !hasLearnt) return { outcome: 'failed', note };
    return {
      outcome: note ? 'partial' : 'complete',
      note,
      finds,
      verdicts: verdictsIn(check, result),
    };
  } catch (error) {
    signal.throwIfAborted();
    if (!hasFailed(error)) surroundings.onFault(error);
    const failure = hasFailed(error)
      ? storable(error.message)
      : 'The check has a fault. The server log has the details.';
    return { outcome: 'failed', note: failure, failure };
  }
}

/** Runs one check on one subject, under everything that checks have in common. It stores nothing. */
export async function runCheck(
  check: Check,
  subject: Subject,
  known: readonly Known[],
  surroundings: Surroundings,
): Promise<Outcome> {
  const startedAt = performance.now();
  let requests: RequestNote[] = [];
  const onRequest = (note: RequestNote): void => {
    requests = [...requests, note].slice(-REQUESTS_NOTED);
  };
  const outcome = await outcomeOf(check, subject, known, { ...surroundings, onRequest });
  return { ...outcome, requests, durationMs: Math.round(performance.now() - startedAt) };
}
