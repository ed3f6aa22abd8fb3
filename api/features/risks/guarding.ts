import { sql } from 'kysely';
import { pastGuards, type Scope } from '../../platform/access/scope';
import { isAnyOf, json } from '../../platform/database/database';
import { riskTypeNames } from '../risk-types/queries';
import { veil } from './guards';
import type { StoredRisk, Veiled } from './tables';
import { changeRisks } from './triage';

// Both take risks that `lockRisksWhere` has read.

async function storeVeiled(
  { db }: Scope,
  rows: { risk_uuid: string; veiled: Veiled | null }[],
): Promise<void> {
  await sql`update risk_details set veiled = given.veiled
    from jsonb_populate_recordset(null::risk_details, ${json(rows)}) as given
    where risk_details.risk_uuid = given.risk_uuid`.execute(db);
}

/** Makes risks private to their person. One that was unguarded on purpose stays so. */
export async function guardRisks(caller: Scope, risks: readonly StoredRisk[]): Promise<void> {
  const open = risks.filter(({ guard, person_uuid: person }) => guard === null && person !== null);
  if (open.length === 0) return;
  await pastGuards(caller, async (scope) => {
    const typeName = await riskTypeNames(scope);
    const veiledOf = (risk: StoredRisk): ReturnType<typeof veil> =>
      veil(risk, typeName(risk.risk_type_uuid));
    await storeVeiled(
      scope,
      open.map((risk) => ({ risk_uuid: risk.uuid, veiled: veiledOf(risk).veiled })),
    );
    await changeRisks(scope, open, (risk) => veiledOf(risk).risk, { action: 'risk.guarded' });
  });
}

/** Shows risks to the whole company, for good. The caller has decided that this actor may. */
export async function unguardRisks(caller: Scope, risks: readonly StoredRisk[]): Promise<void> {
  const guarded = risks.filter(({ guard }) => guard === 'on');
  if (guarded.length === 0) return;
  await pastGuards(caller, async (scope) => {
    const uuids = guarded.map(({ uuid }) => uuid);
    const details = await scope.db
      .selectFrom('risk_details')
      .select(['risk_uuid', 'veiled'])
      .where(isAnyOf('risk_uuid', uuids))
      .execute();
    const real = new Map(details.map((row) => [row.risk_uuid, row.veiled]));
    await changeRisks(
      scope,
      guarded,
      (risk) => ({ ...risk, ...real.get(risk.uuid), guard: 'lifted' }),
      { action: 'risk.unguarded' },
    );
    await storeVeiled(
      scope,
      uuids.map((uuid) => ({ risk_uuid: uuid, veiled: null })),
    );
  });
}
