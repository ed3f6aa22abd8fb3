import { sql } from 'kysely';
import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { storedUuid } from '../../platform/http/fields';
import { riskGroupsOf, scoreOfGroups } from '../people/scores';
import { ACTIVE_STATUSES } from '../risks/lifecycle';
import { KINDS } from '../risks/tables';
import { severityName } from '../severities/schemas';
import { severityAt } from '../severities/severity';
import { FORMULA_VERSION, gradeOf, GRADES } from '../threat-scores/formula';
import type { VipProfile } from './schemas';

// All of these read `risks`, where a guarded one has only its type's name, and tags, which
// row-level security withholds. So they tell no more than the list of risks does.

const TOP_TAGS = 10;

export const vipScore = z
  .object({
    score: z.number(),
    grade: z.enum(GRADES),
    formula_version: z.number(),
    terms: z.array(
      z.object({
        name: z.string(),
        severity: severityName,
        exploited: z.boolean(),
        risk_type_uuid: storedUuid,
        risk_count: z.number(),
        base_points: z.number(),
        points: z.number(),
      }),
    ),
  })
  .meta({ id: 'VipThreatScore' })
  .nullable();

export const recordCategories = z.array(
  z
    .object({
      category: z.enum(KINDS),
      count: z.number(),
      active_count: z.number(),
      severity: severityName.nullable().describe('The worst of the active ones.'),
    })
    .meta({ id: 'VipRecordCategory' }),
);

export const topTags = z.array(
  z
    .object({
      uuid: storedUuid,
      name: z.string(),
      is_primary: z.boolean().describe("A risk type, which is a record's primary tag."),
      count: z.number(),
    })
    .meta({ id: 'VipTopTag' }),
);

export async function scoreOf(
  scope: Scope,
  profile: VipProfile,
): Promise<z.infer<typeof vipScore>> {
  const groups = await riskGroupsOf(scope, [profile.person_uuid]);
  if (groups.length === 0) return null;
  const { score, terms } = scoreOfGroups(groups);
  return { score, grade: gradeOf(score), formula_version: FORMULA_VERSION, terms };
}

export async function categoriesOf(
  { db }: Scope,
  profile: VipProfile,
): Promise<z.infer<typeof recordCategories>> {
  const isActive = sql`status = any(${ACTIVE_STATUSES})`;
  const rows = await db
    .selectFrom('risks')
    .select([
      'kind as category',
      sql<number>`count(*)`.as('count'),
      sql<number>`count(*) filter (where ${isActive})`.as('active_count'),
      sql<number | null>`min(severity) filter (where ${isActive})`.as('worst'),
    ])
    .where('person_uuid', '=', profile.person_uuid)
    .where('review', '=', 'approved')
    .groupBy('kind')
    .orderBy(sql`count desc, kind`)
    .execute();
  return rows.map(({ worst, ...row }) => ({ ...row, severity: worst ? severityAt(worst) : null }));
}

export async function topTagsOf(
  { db }: Scope,
  profile: VipProfile,
): Promise<z.infer<typeof topTags>> {
  const { rows } = await sql<z.infer<typeof topTags>[number]>`
    with records as (
      select uuid, risk_type_uuid from risks
      where person_uuid = ${profile.person_uuid} and review = 'approved')
    select types.uuid, types.name, true as is_primary, count(*) as count
    from records join risk_types as types on types.uuid = risk_type_uuid group by types.uuid
    union all
    select tags.uuid, tags.name, false, count(*)
    from records join risk_tags on risk_uuid = records.uuid join tags on tags.uuid = tag_uuid
    group by tags.uuid
    order by count desc, name limit ${TOP_TAGS}`.execute(db);
  return rows;
}
