import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { found, invalid } from '../../platform/errors';
import { requireRoom } from '../licences/limits';
import type { Concerned } from '../risks/observation';
import { queueSurfaceSearch } from '../surface-web/queue';
import type { Channel } from './tables';

/** A VIP's terms come with the profile, and do not count against the company's. */
const MAX_VIP_TERMS = 40;

export interface NewTerm {
  company_uuid: string;
  vip_profile_uuid: string | null;
  label: string;
  channel: Channel;
}

export interface Term {
  uuid: string;
  label: string;
  /** The VIP whose term it is. What it finds is guarded. */
  person: Concerned | null;
}

/** What a company is searched for by, its VIPs' terms included. */
export async function termsOf(
  { db }: Scope,
  companyUuid: string,
  channel: Exclude<Channel, 'both'>,
): Promise<Term[]> {
  const rows = await db
    .selectFrom('search_terms as terms')
    .leftJoin('vip_profiles as vip', 'vip.uuid', 'terms.vip_profile_uuid')
    .select(['terms.uuid', 'label', 'person_uuid'])
    .where('terms.company_uuid', '=', companyUuid)
    .where('channel', 'in', ['both', channel])
    .orderBy('label')
    .execute();
  return rows.map(({ person_uuid: personUuid, ...term }) => ({
    ...term,
    person: personUuid ? { uuid: personUuid, isGuarded: true } : null,
  }));
}

/** The caller has checked the company and the profile. */
export async function addTerm(scope: Scope, term: NewTerm): Promise<string> {
  const { company_uuid: companyUuid, vip_profile_uuid: vipUuid } = term;
  const siblings = scope.db
    .selectFrom('search_terms')
    .where('company_uuid', '=', companyUuid)
    .where(sql<boolean>`vip_profile_uuid is not distinct from ${vipUuid}`);
  const count = async (): Promise<number> =>
    (await siblings.select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow()).count;
  const same = siblings
    .select('uuid')
    .where(
      sql<boolean>`lower(label) = lower(${term.label}) and (channel in ('both', ${term.channel}) or ${term.channel} = 'both')`,
    );
  if (await same.executeTakeFirst()) throw invalid('label', 'This value already exists');
  if (!vipUuid) await requireRoom(scope, companyUuid, 'search_term_limit', count);
  else if ((await count()) >= MAX_VIP_TERMS)
    throw invalid('label', `A VIP can have at most ${MAX_VIP_TERMS} terms.`);
  const added = await scope.db
    .insertInto('search_terms')
    .values(term)
    .onConflict((conflict) => conflict.doNothing())
    .returning('uuid')
    .executeTakeFirst();
  if (!added) throw invalid('label', 'This value already exists');
  const changes = vipUuid ? {} : { label: term.label };
  await audit(scope, {
    companyUuid,
    action: 'search_term.created',
    subjectUuids: [added.uuid],
    changes,
  });
  await queueSurfaceSearch(scope, companyUuid);
  return added.uuid;
}

/** What it has found stays. */
export async function removeTerm(scope: Scope, uuid: string): Promise<void> {
  const removed = await scope.db
    .deleteFrom('search_terms')
    .where('uuid', '=', uuid)
    .returning('company_uuid')
    .executeTakeFirst();
  const companyUuid = found(removed, 'Search term').company_uuid;
  await audit(scope, { companyUuid, action: 'search_term.deleted', subjectUuids: [uuid] });
}
