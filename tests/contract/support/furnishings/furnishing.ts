import type { Demo } from '../../../harness/demo';

/** What one feature adds to a furnished tenant, and to each table of `sweep-terms.ts`. */
export interface Furnishing {
  /** Adds a row of each of its kinds, and names them. `values` names the rows so far. */
  furnish(
    demo: Demo,
    tenant: { admin; company: string; label: string; values: Record<string, string> },
  ): Promise<Record<string, string>>;
  collections?: Record<string, string>;
  batches?: Record<string, string>;
  references?: Record<string, string>;
  exceptions?: Record<string, string>;
  plainValues?: Record<string, () => unknown>;
  wrappers?: Record<string, (uuids: string[]) => unknown>;
  newValues?: Record<string, () => string>;
  files?: Record<string, string | Buffer>;
  alsoRequired?: Record<string, string[]>;
  /** For the gateway's guards: the Node type that an ID input names. */
  idTypes?: Record<string, string>;
  /** Its kinds that belong to no company. */
  sharedKinds?: string[];
  /** Its tables whose rows belong to no company. */
  sharedTables?: string[];
}
