import { sql } from 'kysely';
import type { Check } from '../../checks/engine/check';
import type { Verdict } from '../../checks/engine/verdicts';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf, json } from '../../platform/database/database';
import { groupedBy } from '../../platform/grouping';
import type { StoredAsset } from '../assets/tables';
import type { Occasion } from '../inventory/changes';
import { commitChanges } from './ledger';
import { ACTIVE_STATUSES, applyDecision, isActive } from './lifecycle';
import { fingerprintOf, type Evidence, type Observation } from './observation';
import { recordSightings } from './sightings';
import type { LastCheck, StoredRisk } from './tables';

/** What one check said of one asset. `note` says why a rule may have no verdict. */
export interface Judgement {
  asset: StoredAsset;
  check: Pick<Check, 'key' | 'name' | 'mode'>;
  verdicts: readonly Verdict[];
  note: string | null;
}

interface Mark {
  risk: StoredRisk;
  checkKey: string;
  lastCheck: LastCheck;
  /** What shows that it is gone. */
  proof?: Evidence;
}

const SOURCE = 'parapet';

/** A proof from before the risk was last reopened proves nothing now. */
const CURRENT_PROOF = sql`case when (stored.proof ->> 'checked_at')::timestamptz
  >= coalesce(risks.reopened_at, '-infinity') then stored.proof end`;

function evidenceOf({ evidence, exchanges = [] }: Verdict): Evidence {
  return { module_output: evidence, requests_responses: exchanges };
}

/** The asset's whole value stands for host and port, so a port's risk is the one that imports know. */
function observationOf({ asset, check }: Judgement, verdict: Verdict): Observation {
  const { rule, areas = [asset.value], details = [] } = verdict;
  return {
    host: asset.value,
    port: null,
    rule: rule.key,
    cves: [],
    name: rule.name,
    severity: rule.severity,
    riskType: rule.riskType,
    checkName: check.name,
    checkType: check.mode === 'active' ? 'Vulnerability Check' : 'OSINT Check',
    seenAt: null,
    writeUp: {
      description: rule.description,
      solution: rule.solution,
      affected_areas: areas,
      external_links: rule.links ?? [],
      additional_information: details,
    },
    evidence: evidenceOf(verdict),
  };
}

/** Resolves the active risks that have a proof, and notes each one's last check. */
async function applyMarks(
  scope: Scope,
  { companyUuid, at }: Occasion,
  marks: readonly Mark[],
): Promise<void> {
  if (marks.length === 0) return;
  const fixed = marks.filter(({ risk, proof }) => proof && isActive(risk.status));
  const changes = fixed.map(({ risk, lastCheck }) => ({
    before: risk,
    after: applyDecision(
      risk,
      {
        status: 'resolved',
        resolvedComment: lastCheck.note ?? 'A check found that it is no longer there.',
      },
      at,
    ),
  }));
  await commitChanges(scope, companyUuid, changes, { action: 'risk.proved_fixed' });
  const rows = marks.map(({ risk, checkKey, lastCheck, proof }) => ({
    risk_uuid: risk.uuid,
    check_key: checkKey,
    last_check: lastCheck,
    // One that a person resolved gets its proof now. One that is ignored stays as it is.
    proof: proof && risk.status !== 'ignored' ? { ...proof, checked_at: at } : null,
  }));
  await sql`update risk_details as stored set check_key = mark.check_key, last_check = mark.last_check,
      proof = case when mark.last_check ->> 'verdict' <> 'present' then coalesce(${CURRENT_PROOF}, mark.proof) end
    from jsonb_populate_recordset(null::risk_details, ${json(rows)}) as mark
      join risks on risks.uuid = mark.risk_uuid
    where stored.risk_uuid = mark.risk_uuid
      and stored.risk_uuid = any(${rows.map((row) => row.risk_uuid)})`.execute(scope.db);
}

/**
 * Raises or reopens what is present, and resolves what is absent. A risk that its check gave no
 * verdict on is only marked as not checked. The caller holds `lockInventory`.
 */
export async function recordVerdicts(
  scope: Scope,
  occasion: Occasion,
  judgements: readonly Judgement[],
  assets: ReadonlyMap<string, StoredAsset>,
): Promise<void> {
  if (judgements.length === 0) return;
  const { companyUuid, at } = occasion;
  const observations = judgements.flatMap((judgement) =>
    judgement.verdicts
      .filter(({ isPresent }) => isPresent)
      .map((verdict) => observationOf(judgement, verdict)),
  );
  if (observations.length > 0) {
    await recordSightings(
      scope,
      { companyUuid, source: SOURCE, seenAt: at },
      observations,
      assets,
      { action: 'risk.checked' },
    );
  }

  const uuids = [...new Set(judgements.map(({ asset }) => asset.uuid))];
  const watched = await scope.db
    .selectFrom('risks')
    .innerJoin('risk_details', 'risk_uuid', 'risks.uuid')
    .selectAll('risks')
    .select('check_key')
    .where('risks.company_uuid', '=', companyUuid)
    .where(
      sql<boolean>`(${isAnyOf('port_uuid', uuids)} or (port_uuid is null and ${isAnyOf('host_uuid', uuids)}))`,
    )
    .execute();
  const onAsset = groupedBy(watched, (risk) => risk.port_uuid ?? risk.host_uuid);

  const marks = judgements.flatMap((judgement) => {
    const { asset, check, verdicts, note } = judgement;
    const risks = onAsset.get(asset.uuid);
    if (!risks) return [];
    const byFingerprint = new Map(
      verdicts.map((verdict) => [fingerprintOf(observationOf(judgement, verdict)), verdict]),
    );
    return risks.flatMap(({ check_key: checkKey, ...risk }): Mark[] => {
      const verdict = byFingerprint.get(risk.fingerprint);
      if (!verdict && checkKey !== check.key) return [];
      const lastCheck: LastCheck = verdict
        ? { checked_at: at, verdict: verdict.isPresent ? 'present' : 'absent', note: null }
        : {
            checked_at: at,
            verdict: 'could_not_check',
            note: note ?? 'What came back settles it neither way.',
          };
      return [
        {
          risk,
          checkKey: check.key,
          lastCheck,
          proof: verdict?.isPresent === false ? evidenceOf(verdict) : undefined,
        },
      ];
    });
  });
  await applyMarks(scope, occasion, marks);
}

/** A closed port or a name that no longer exists has no risks. An asset that is merely lost keeps them. */
export async function resolveOnAbsentAssets(
  scope: Scope,
  occasion: Occasion,
  checks: readonly Check[],
): Promise<void> {
  const keys = checks.filter(({ outlivesAsset }) => !outlivesAsset).map(({ key }) => key);
  const stranded = await scope.db
    .selectFrom('risks')
    .innerJoin('risk_details', 'risk_uuid', 'risks.uuid')
    .innerJoin('assets', (join) => join.on(sql<boolean>`assets.uuid in (port_uuid, host_uuid)`))
    .selectAll('risks')
    .select(['check_key', 'assets.value as gone', 'assets.type as gone_type'])
    .distinctOn('risks.uuid')
    .where('risks.company_uuid', '=', occasion.companyUuid)
    .where(isAnyOf('risks.status', ACTIVE_STATUSES))
    .where(isAnyOf('check_key', keys))
    .where(sql<boolean>`assets.is_absent and assets.standing = 'gone'`)
    .execute();
  const marks = stranded.map(({ check_key: checkKey, gone, gone_type: type, ...risk }): Mark => {
    const note =
      type === 'port' || type === 'web_application'
        ? `${gone} no longer answers.`
        : `${gone} no longer exists.`;
    return {
      risk,
      checkKey: checkKey ?? '',
      lastCheck: { checked_at: occasion.at, verdict: 'absent', note },
      proof: { module_output: note, requests_responses: [] },
    };
  });
  await applyMarks(scope, occasion, marks);
}
