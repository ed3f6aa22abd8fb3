import { sql } from 'kysely';
import type { Check } from '../../checks/engine/check';
import type { Verdict } from '../../checks/engine/verdicts';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { groupedBy } from '../../platform/grouping';
import type { StoredAsset } from '../assets/tables';
import type { Occasion } from '../inventory/changes';
import { ACTIVE_STATUSES } from './lifecycle';
import { applyMarks, type Mark } from './marks';
import { fingerprintOf, type Evidence, type Observation } from './observation';
import { recordSightings } from './sightings';
import type { LastCheck } from './tables';

/** What one check said of one asset. `note` says why a rule may have no verdict. */
export interface Judgement {
  asset: StoredAsset;
  check: Pick<Check, 'key' | 'name' | 'mode'>;
  verdicts: readonly Verdict[];
  note: string | null;
}

const SOURCE = 'parapet';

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
    foundBy: `plugin:${check.key}`,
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
