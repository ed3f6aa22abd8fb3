import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Scope } from '../../platform/access/scope';
import { pack } from '../../platform/packed';
import { addDays, now } from '../../platform/time';
import { SIGHTED_COLUMNS, type StoredAsset } from '../assets/tables';
import type { Evidence, WriteUp } from '../risks/observation';
import type { StoredRisk } from '../risks/tables';

declare module '../../platform/access/scope' {
  interface Scope {
    /** Set while an import writes. The writers of risks and assets tell it what they change. */
    journal?: Journal;
  }
}

const UNDO_DAYS = 30;

export function undoDeadline(): string {
  return addDays(now(), UNDO_DAYS);
}

/** Never a name or a subject, which a guard may have hidden since. */
const RISK_COLUMNS = [
  'sources',
  'first_seen_at',
  'last_seen_at',
  'cves',
  'confirmed_cves',
  'exploited',
  'weakness',
  'observed_severity',
  'severity',
  'status',
  'assigned_uuid',
  'ignored_until',
  'resolved_at',
  'resolved_comment',
  'reopened_at',
] as const;

/** Without `before`, the import created it. */
interface Noted<Row> {
  uuid: string;
  before?: Partial<Row>;
  /** How the import left it, to tell whether anything has happened to it since. */
  mark: string;
}

export interface ListChange {
  uuid: string;
  /** The fields that it had, in the words of its own kind. Without them, the import created it. */
  before?: object;
}

/** What one transaction of an import changed. */
export interface JournalEntry {
  risks: Noted<StoredRisk>[];
  assets: Noted<StoredAsset>[];
  details: { risk_uuid: string; write_up: WriteUp; evidence: Evidence }[];
  tags: string[];
  /** Domains, ranges, people, suppliers or companies. */
  list: ListChange[];
}

/** A severity counts only where someone chose it, as the feed of exploited CVEs raises the others. */
export function markOf(risk: StoredRisk): string {
  const { status, first_seen_at, last_seen_at, sources, assigned_uuid, severity } = risk;
  const chosen = severity === risk.observed_severity ? null : severity;
  const resolution = risk.resolved_comment && hash('sha256', risk.resolved_comment, 'base64url');
  return [status, first_seen_at, last_seen_at, sources, assigned_uuid, chosen, resolution].join(
    ' ',
  );
}

function note<Row extends { uuid: string }>(
  noted: Map<string, Noted<Row>>,
  { before, after }: { before?: Row; after: Row },
  columns: readonly (keyof Row)[],
  mark: string,
): void {
  const earlier = noted.get(after.uuid);
  if (!before || (earlier && !earlier.before))
    return void noted.set(after.uuid, { uuid: after.uuid, mark });
  const old: Partial<Row> = {};
  for (const column of columns)
    if (!isDeepStrictEqual(before[column], after[column])) old[column] = before[column];
  noted.set(after.uuid, { uuid: after.uuid, mark, before: { ...old, ...earlier?.before } });
}

export class Journal {
  readonly details: JournalEntry['details'] = [];
  readonly tags: string[] = [];
  readonly list: ListChange[] = [];
  private readonly risks = new Map<string, Noted<StoredRisk>>();
  private readonly assets = new Map<string, Noted<StoredAsset>>();

  noteRisks(changes: readonly { before?: StoredRisk; after?: StoredRisk }[]): void {
    for (const { before, after } of changes) {
      if (after) note(this.risks, { before, after }, RISK_COLUMNS, markOf(after));
    }
  }

  noteAssets(moves: readonly { before?: StoredAsset; after: StoredAsset }[]): void {
    for (const move of moves) note(this.assets, move, SIGHTED_COLUMNS, move.after.last_seen_at);
  }

  /** Call it before evidence is replaced. Nothing about a person is kept, so that erasure finds it all. */
  async noteDetails({ db }: Scope, risks: readonly StoredRisk[]): Promise<void> {
    const uuids = risks.filter((risk) => !risk.person_uuid).map(({ uuid }) => uuid);
    if (uuids.length === 0) return;
    const rows = db.selectFrom('risk_details').select(['risk_uuid', 'write_up', 'evidence']);
    this.details.push(...(await rows.where('risk_uuid', 'in', uuids).execute()));
  }

  async save(
    { db }: Scope,
    { uuid, company_uuid }: { uuid: string; company_uuid: string | null },
    position: number,
  ): Promise<void> {
    const { details, tags, list } = this;
    const entry = {
      risks: [...this.risks.values()],
      assets: [...this.assets.values()],
      details,
      tags,
      list,
    };
    if (Object.values(entry).every((changes) => changes.length === 0)) return;
    await db
      .insertInto('import_journal')
      .values({ import_uuid: uuid, company_uuid, position, entry: pack<JournalEntry>(entry) })
      .execute();
  }
}
