import type { RecordType } from '../../platform/outbound/dns';
import type { AssetFacts } from '../assets/facts';
import type { AssetType, SeenPort } from '../assets/hosts';
import type { Claim, Relation } from '../assets/tables';

/** An asset, as seen from another. */
export interface Sighted {
  type: AssetType;
  /** In its one spelling. */
  value: string;
  relation: Relation;
  /** A name under a domain in scope is the company's, unless this says `unproven`. */
  claim: Claim;
  /** A sentence that says what was seen. */
  evidence: string;
  facts?: AssetFacts;
  port?: SeenPort;
}

/** What one check learnt from one asset. */
export interface Finds {
  found: Sighted[];
  /** True when whatever is neither found nor unsure is known to be no longer there. */
  isExhaustive: boolean;
  /** Values that are known to be gone, even when the rest is not exhaustive. */
  disproved: ReadonlySet<string>;
  /** Values that could not be checked, and stay as they were. */
  unsure: ReadonlySet<string>;
  /** About the subject. A topic that is left out stays as it was. */
  facts?: AssetFacts;
  /** The subject's records. A type that is left out stays as it was. */
  records?: Partial<Record<RecordType, string[]>>;
  /** Proof that the subject does not exist. */
  isAbsent?: boolean;
}

export interface Report {
  subjectUuid: string;
  checkKey: string;
  finds: Finds;
}
