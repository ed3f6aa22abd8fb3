import { sql } from 'kysely';
import { json, type Db } from '../../platform/database/database';
import type { StoredRisk, Tally } from './tables';

/** A risk before and after a write. `before` is absent for a new one, `after` for a deleted one. */
export interface RiskChange {
  before?: StoredRisk;
  after?: StoredRisk;
}

export const TALLIED_COLUMNS = [
  'company_uuid',
  'name',
  'status',
  'severity',
  'exploited',
  'kind',
  'risk_type_uuid',
  'check_type',
  'found_by',
] as const;

function cellOf(risk: StoredRisk | undefined): string | undefined {
  if (risk?.review !== 'approved') return undefined;
  return JSON.stringify(TALLIED_COLUMNS.map((column) => risk[column]));
}

function deltasOf(changes: readonly RiskChange[]): Tally[] {
  const deltas = new Map<string, Tally>();
  const count = (cell: string, risk: StoredRisk, change: number): void => {
    const { company_uuid, name, status, severity, exploited, kind, risk_type_uuid, check_type } =
      risk;
    const tallied = {
      company_uuid,
      name,
      status,
      severity,
      exploited,
      kind,
      risk_type_uuid,
      check_type,
      found_by: risk.found_by,
    };
    const total = (deltas.get(cell)?.risk_count ?? 0) + change;
    deltas.set(cell, { ...tallied, risk_count: total, latest_risk_at: risk.created_at });
  };
  for (const { before, after } of changes) {
    const [from, to] = [cellOf(before), cellOf(after)];
    if (from === to) continue;
    if (from && before) count(from, before, -1);
    if (to && after) count(to, after, 1);
  }
  return [...deltas.values()];
}

function keyOf(table: string): ReturnType<typeof sql.join> {
  return sql.join(TALLIED_COLUMNS.map((column) => sql.id(table, column)));
}

/** Moves the changed risks between counts, after they are saved. False when no count changed. */
export async function updateRollups(db: Db, changes: readonly RiskChange[]): Promise<boolean> {
  const deltas = deltasOf(changes);
  const [first] = deltas;
  if (!first) return false;
  const columns = sql.join(TALLIED_COLUMNS.map((column) => sql.id(column)));
  // A maximum cannot be decremented, so the newest member is looked up again, through an index.
  await sql`
    insert into risk_rollups as stored (${columns}, risk_count, latest_risk_at)
    select ${columns}, risk_count, coalesce((
        select created_at from risks
        where (${keyOf('risks')}) = (${keyOf('delta')}) and review = 'approved'
        order by created_at desc limit 1
      ), latest_risk_at)
    from jsonb_populate_recordset(null::risk_rollups, ${json(deltas)}) as delta
    on conflict (${columns}) do update set
      risk_count = stored.risk_count + excluded.risk_count,
      latest_risk_at = excluded.latest_risk_at`.execute(db);
  if (deltas.some((delta) => delta.risk_count < 0)) {
    await db
      .deleteFrom('risk_rollups')
      .where('company_uuid', '=', first.company_uuid)
      .where('risk_count', '=', 0)
      .execute();
  }
  return true;
}
