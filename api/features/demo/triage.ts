import { sql } from 'kysely';
import { widen, type Scope } from '../../platform/access/scope';
import { addDays, now } from '../../platform/time';
import { editAssets } from '../assets/editing';
import { assetsByValue } from '../assets/service';
import { addComment } from '../comments/service';
import { builtInRiskTypes } from '../risk-types/queries';
import type { Decision } from '../risks/lifecycle';
import { createEntry } from '../risks/manual';
import type { StoredRisk } from '../risks/tables';
import { decide, lockRisksWhere } from '../risks/triage';
import { addTags, setRiskTags } from '../tags/service';
import type { FindingKey } from './findings';

export interface AcmeCast {
  companyUuid: string;
  staff: string;
  admin: string;
  user: string;
  vipPerson: string;
}

/** Gives Acme's risks a history, through the same services that people use. */
export async function triageAcme(system: Scope, cast: AcmeCast): Promise<void> {
  const { companyUuid } = cast;
  const as = (userUuid: string): Promise<Scope> => widen(system, { userUuid });
  const settle = async (
    by: string,
    key: FindingKey,
    asset: string,
    decision: Decision,
  ): Promise<StoredRisk[]> => {
    const scope = await as(by);
    const risks = await lockRisksWhere(
      scope,
      sql`company_uuid = ${companyUuid} and check_name = ${`demo-${key}`} and subject like ${`${asset}%`}`,
    );
    await decide(scope, risks, decision);
    return risks;
  };

  await settle(cast.admin, 'git', '', {
    status: 'resolved',
    resolvedComment: 'Removed from the build.',
  });
  await settle(cast.admin, 'git', 'staging', { status: 'open' });
  await settle(cast.user, 'hsts', 'www', { status: 'resolved', resolvedComment: 'Header added.' });
  await settle(cast.user, 'hsts', 'shop', { status: 'mitigating', assignedUuid: cast.user });
  await settle(cast.user, 'traversal', '', {
    status: 'resolved',
    resolvedComment: 'Upgraded Apache.',
  });
  await settle(cast.admin, 'tls', 'legacy', {
    status: 'ignored',
    ignoredUntil: addDays(now(), 45),
  });
  await settle(cast.admin, 'desktop', '', { status: 'mitigating', assignedUuid: cast.admin });
  const urgent = await settle(cast.admin, 'log4shell', '', {
    status: 'investigating',
    assignedUuid: cast.user,
  });

  const tags = await addTags(await as(cast.admin), { company_uuid: companyUuid }, [
    { name: 'Customer-facing', category: 'Exposure' },
    { name: 'Payments', category: 'Business area' },
    { name: 'Being retired', category: 'Lifecycle' },
  ]);
  const marked: [value: string, riskIndex: number, tagName: string][] = [
    ['shop.acme.example', 8, 'Payments'],
    ['portal.acme.example', 4, 'Customer-facing'],
    ['legacy.acme.example', 6, 'Being retired'],
  ];
  const assets = await assetsByValue(
    system,
    companyUuid,
    marked.map(([value]) => value),
  );
  for (const [value, riskIndex, tagName] of marked) {
    const tagUuids = tags.filter(({ name }) => name === tagName).map(({ uuid }) => uuid);
    await editAssets(
      await as(cast.admin),
      { uuids: [assets.get(value)?.uuid ?? ''] },
      { risk_index: riskIndex, add_tag_uuids: tagUuids },
    );
  }
  for (const risk of urgent) {
    await setRiskTags(
      await as(cast.admin),
      risk,
      tags.slice(1).map((tag) => tag.uuid),
    );
    await addComment(await as(cast.user), risk.uuid, {
      comment: 'Is the portal the only application with this library?',
    });
    await addComment(await as(cast.staff), risk.uuid, {
      comment: 'It is the only one that we can see from outside. Upgrade it first.',
    });
    await addComment(await as(cast.staff), risk.uuid, {
      comment: 'Scan again once they have upgraded.',
      is_internal: true,
    });
  }

  const scope = await as(cast.staff);
  await createEntry(
    scope,
    'Intelligence',
    {
      company_uuid: companyUuid,
      status: 'open',
      severity_uuid: 'medium',
      details:
        'A public profile uses the name and photograph of an executive to contact suppliers.',
      solution:
        'Report the profile, and tell the finance team to confirm payment changes by phone.',
    },
    {
      name: 'Executive Impersonation Profile',
      risk_type_uuid: (await builtInRiskTypes(scope))('threat-intelligence'),
      person_uuid: cast.vipPerson,
      writeUp: { source: 'Demo data', data: 'https://social.example/acme-chief-executive' },
    },
  );
  await widen(system, {});
}
