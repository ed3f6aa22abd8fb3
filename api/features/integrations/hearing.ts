import { sql, type Expression, type RawBuilder } from 'kysely';
import { jobActor, type Actor } from '../../platform/access/actor';
import { actAs, widen, type Scope } from '../../platform/access/scope';
import type { Alert } from '../alerts/alert';
import { levelOf } from '../severities/severity';
import type { StoredIntegration } from './tables';

/** Why a row of `integrations` may not be told of a company now, or null when it may. For a system scope. */
export function silenceOf(companyUuid: string | Expression<string>): RawBuilder<string | null> {
  return sql`(select case
      when about.is_demo or own.is_demo then 'This is demo data: a demo company sends nothing.'
      when about.archived_at is not null or own.archived_at is not null then 'The company is archived.'
      when 'free' in (about.licence_tier, own.licence_tier) then 'The free licence has no integrations.'
      when least(about.licence_expires_at, own.licence_expires_at) <= now() then 'The licence has expired.'
      when (about.uuid <> own.uuid or integrations.grantee_uuid is not null) and not exists (
        select from data_access_grants as grants where grants.company_uuid = about.uuid
          and grants.organisation_uuid = about.organisation_uuid
          and grants.organisation_uuid = coalesce(integrations.organisation_uuid, integrations.grantee_uuid))
        then 'The company does not grant the organisation access to its data.'
      end
    from companies as about, companies as own
    where about.uuid = ${companyUuid} and own.uuid = integrations.company_uuid)`;
}

/** An integration knows what an ordinary user of the company does: nothing guarded, locked or internal. */
function readerOf(companyUuid: string): Actor {
  return {
    ...jobActor(companyUuid),
    passesGuards: false,
    grants: (['risks', 'takedowns', 'suppliers'] as const).flatMap((resource) => [
      { resource, action: 'viewAny' },
      { resource, action: 'view' },
    ]),
  };
}

export async function asReader<Result>(
  scope: Scope,
  companyUuid: string,
  read: (reader: Scope) => Promise<Result>,
): Promise<Result> {
  const result = await read(await widen(scope, readerOf(companyUuid)));
  await actAs(scope.db, scope.actor);
  return result;
}

export function wants(
  { kind, rules }: Pick<StoredIntegration, 'kind' | 'rules'>,
  alert: Alert,
): boolean {
  if (kind === 'jira' && alert.subject.type !== 'risk') return false;
  return rules.some(
    ({ kinds, min_severity: least }) =>
      kinds.includes(alert.kind) &&
      (alert.severity === null || levelOf(alert.severity) <= levelOf(least)),
  );
}
