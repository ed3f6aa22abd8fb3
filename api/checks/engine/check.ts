import type { AssetType } from '../../features/assets/hosts';
import type { Claim, StoredAsset } from '../../features/assets/tables';
import type { Finds, Sighted } from '../../features/inventory/finds';
import type { Outbound } from '../../platform/outbound/outbound';
import type { Settings } from '../../platform/settings/settings';
import type { SourceKey } from '../../platform/settings/sources';
import type { RequestNote } from '../../sources/request-notes';
import type { Tunable, Tuning } from './tunables';
import type { Rule, Verdict } from './verdicts';

export const CATEGORIES = ['Assets', 'Dark Web', 'Risks', 'Surface Web Intelligence'] as const;

/**
 * What a check can watch. An asset in scope raises the event of its type, and any of these:
 * `seed_domain` for a domain that was put in scope, `web_port` and `tls_port` for what a port
 * speaks. A name or address that the company only depends on raises just `dependency_…`.
 */
export type CheckEvent =
  AssetType | 'seed_domain' | 'web_port' | 'tls_port' | 'dependency_name' | 'dependency_address';

export type Subject = Pick<StoredAsset, 'type' | 'value' | 'port' | 'service' | 'facts'> & {
  /** The name or address that it is, or is on. Empty for a range, bucket, account or repository. */
  host: string;
  isDependency: boolean;
};

/** Build them with the functions in `discoveries.ts`, which give each value its one spelling. */
export type Discovery = Sighted & { claim: Exclude<Claim, 'unproven'> };

export interface CheckResult extends Pick<Finds, 'facts' | 'records' | 'isAbsent'> {
  /**
   * All that the subject leads to now: what an earlier run found and this one does not is removed.
   * Names need not be confirmed, as the engine looks each up and keeps those that exist.
   */
  found?: Discovery[];
  /** About the subject, at most one for each of the check's rules. They count despite a gap. */
  verdicts?: Verdict[];
  /** What could not be checked, as a sentence. A result with a gap adds, and removes nothing. */
  gap?: string;
}

export interface CheckContext {
  /** Under the check's deadline, and closed to whatever is out of scope. */
  outbound: Outbound;
  settings: Pick<
    Settings,
    'dnsPort' | 'scanPorts' | 'webPorts' | 'mmdbPath' | 'extraRoots' | 'sources'
  >;
  /** The domains in scope. */
  domains: readonly string[];
  /** Whether a name is one of `domains`, or under one. */
  isOwnName(name: string): boolean;
  /** Whether an address is a CDN's or otherwise shared, so that what it serves may be anyone's. */
  isShared(address: string): boolean;
  /** What this check found from this subject before, and has not since found gone. */
  known: readonly Pick<StoredAsset, 'type' | 'value' | 'port'>[];
  /** Read it with `tunedNumber` and `tunedWords`, which fall back on the defaults. */
  tuning?: Tuning;
  /** Hears of each request to a source. */
  onRequest?: (note: RequestNote) => void;
}

export interface Check {
  /** Its file's name. Stored with what it finds, so it never changes. */
  key: string;
  name: string;
  description: string;
  category: (typeof CATEGORIES)[number];
  /** Passive is what any visitor does. Active needs a verified domain or an authorised range. */
  mode: 'passive' | 'active';
  watches: CheckEvent[];
  produces: AssetType[];
  /** The risks that it can raise, and resolve. */
  rules?: readonly Rule[];
  /** Its risks stay when their asset ceases to exist, as a lapsed domain's expiry does. */
  outlivesAsset?: boolean;
  /** The outside service that it asks. It is skipped while that is off. */
  source?: SourceKey;
  /** For one subject. 60 unless given, and at most 600. */
  deadlineSeconds?: number;
  /** For a check that tries again by itself. Otherwise a failure that may pass is tried thrice. */
  isTriedOnce?: boolean;
  /** Subjects at a time, within one scan. 20 unless given. */
  concurrency?: number;
  /** What staff can set, beside its deadline and concurrency. */
  tunables?: readonly Tunable[];
  /** What they have set. It comes from `checksFor`, as `obstacle` does. */
  tuning?: Tuning;
  /** Why staff do not let it run for this company. It is then skipped. */
  obstacle?: string;
  /** What the operator has yet to set, as a sentence, before it `accepts` anything. */
  lacks?(settings: CheckContext['settings']): string | undefined;
  /** Narrows `watches`: false for a subject that it has nothing to say about. */
  accepts?(subject: Subject, settings: CheckContext['settings']): boolean;
  /** Throws an `OutboundFailure` for "could not check". The engine tries again where that may help. */
  run(subject: Subject, context: CheckContext): Promise<CheckResult>;
}
