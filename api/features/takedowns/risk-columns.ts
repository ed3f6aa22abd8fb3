import { sql } from 'kysely';
import type { RiskTypeKey } from '../risk-types/built-in';

// Expressions over a row of `risks`.

const TYPES: RiskTypeKey[] = ['typo-squatting', 'typo-squatting-mx', 'suspicious-website'];

export const ALLOWS_TAKEDOWN = sql<boolean>`risks.risk_type_uuid in (
  select uuid from risk_types where key in (${sql.join(TYPES.map((key) => sql.lit(key)))}))`;

/** One look-alike may have several risks, and a takedown under way serves them all. */
export const TAKEDOWN_OF_RISK = sql<string | null>`case when risks.kind <> 'Vulnerability'
    or ${ALLOWS_TAKEDOWN} then (
  select uuid from takedowns where takedowns.company_uuid = risks.company_uuid
    and (risk_uuid = risks.uuid or (host = risks.subject and takedowns.status <> 'finished'))
  order by takedowns.created_at desc limit 1) end`;
