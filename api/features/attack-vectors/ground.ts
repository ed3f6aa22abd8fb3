import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { ACTIVE_STATUSES } from '../risks/lifecycle';
import { MAX_STEP_RISKS } from './tables';
import type { Weakness } from './weaknesses';

export interface WeakRisk {
  uuid: string;
  weakness: Weakness | null;
  /** One of its CVEs is confirmed, and known to be exploited. */
  is_exploited: boolean;
  subject: string;
  severity: number;
  /** Null unless its asset is in scope and still there. */
  asset_uuid: string | null;
  /** For a look-alike: the domain that it imitates. */
  original: string | null;
}

/** Risks that are alike for a rule's purposes, the worst first. */
export interface RiskSet {
  uuids: string[];
  count: number;
  /** One of them is a stealer log under 90 days old. */
  is_fresh: boolean;
}

/** A company's active, published risks that the rules can use. */
export interface Ground {
  risks: WeakRisk[];
  passwords: RiskSet;
  infectedVips: (RiskSet & { person_uuid: string })[];
}

export const IS_LIVE = sql<boolean>`risks.review = 'approved' and ${isAnyOf('risks.status', ACTIVE_STATUSES)}`;

const IS_STEALER_LOG = sql`risk_type_uuid = (select uuid from risk_types where key = 'stealer-log')`;

const AS_SET = sql`coalesce((array_agg(risks.uuid order by severity, number))[1:${sql.lit(MAX_STEP_RISKS)}], '{}') as uuids,
  count(*) as count, bool_or(exploited) is true as is_fresh`;

export async function loadGround({ db }: Scope, companyUuid: string): Promise<Ground> {
  const isOwn = sql`risks.company_uuid = ${companyUuid} and ${IS_LIVE}`;
  // Not `coalesce`, which keeps the index from being used under row-level security.
  const { rows: risks } = await sql<WeakRisk>`
    select uuid, weakness, exploited and cves <> '{}' as is_exploited, subject, severity,
      (select uuid from assets where uuid = case when port_uuid is null then host_uuid else port_uuid end
        and standing = 'in_scope' and not is_absent) as asset_uuid,
      case when weakness = 'mail_look_alike' then (select min(original) from look_alikes
        where company_uuid = risks.company_uuid and domain = subject) end as original
    from risks where ${isOwn} and (weakness is not null or exploited) order by number`.execute(db);
  // Whether a guarded leak holds a password is one of its details, so none is counted.
  const passwords = risks.some(({ weakness }) => weakness === 'login')
    ? await sql<RiskSet>`select ${AS_SET} from risks
        where ${isOwn} and guard is distinct from 'on' and (${IS_STEALER_LOG} or uuid in (
          select risk_uuid from leaked_credentials where company_uuid = ${companyUuid} and has_password))`.execute(
        db,
      )
    : undefined;
  const { rows: infectedVips } = await sql<Ground['infectedVips'][number]>`
    select person_uuid, ${AS_SET} from vip_profiles as vip join risks using (company_uuid, person_uuid)
    where ${isOwn} and ${IS_STEALER_LOG} group by person_uuid`.execute(db);
  return {
    risks,
    infectedVips,
    passwords: passwords?.rows[0] ?? { uuids: [], count: 0, is_fresh: false },
  };
}
