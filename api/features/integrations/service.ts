import { randomUUID } from 'node:crypto';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import { forbidden, invalid } from '../../platform/errors';
import { addDays, now } from '../../platform/time';
import { requireMayDirect } from '../alerts/reading';
import { requireCompany } from '../companies/selection';
import { newSigningSecret, openCredentials, sealCredentials } from './credentials';
import { findStored, getIntegration, requireLicence } from './queries';
import type { Integration, IntegrationChange, NewIntegration, WithSigningSecret } from './schemas';
import type { AlertRule, JiraProject, StoredIntegration } from './tables';

const MAX_INTEGRATIONS = 20;
const DEFAULT_RULES: AlertRule[] = [
  { kinds: ['new', 'reopened', 'escalated'], min_severity: 'high' },
];
const JIRA_FIELDS = ['email', 'api_token', 'project_key', 'issue_type'] as const;

function refuseJiraFields(fields: IntegrationChange): void {
  const stray = JIRA_FIELDS.find((field) => fields[field] !== undefined);
  if (stray) throw invalid(stray, 'Only a Jira integration has this.');
}

function requireMayHear({ actor }: Scope, rules: AlertRule[]): void {
  requireMayDirect(
    actor,
    rules.flatMap(({ kinds }) => kinds),
  );
}

function projectOf(fields: NewIntegration): JiraProject {
  const { email, project_key, issue_type = 'Task' } = fields;
  if (!email) throw invalid('email', "Jira needs the account's email address.");
  if (!fields.api_token) throw invalid('api_token', "Jira needs the account's API token.");
  if (!project_key) throw invalid('project_key', "Jira needs the project's key.");
  return { site: new URL(fields.url).origin, email, project_key, issue_type };
}

async function organisationLedBy({ db, actor }: Scope, companyUuid: string): Promise<string> {
  const led = await db
    .selectFrom('organisations')
    .select('uuid')
    .where('master_company_uuid', '=', companyUuid)
    .executeTakeFirst();
  if (!led)
    throw invalid('covers_organisation', "Only an organisation's master company can cover it.");
  if (actor.isStaff || actor.organisationUuid === led.uuid) return led.uuid;
  throw forbidden('Only someone who reaches the whole organisation can add an integration for it.');
}

/** An address that a partner gave a member's integration must not outlast the member's grant. */
function granteeOf({ actor }: Scope, companyUuid: string): string | null {
  if (actor.isStaff || actor.ownCompanyUuid === companyUuid) return null;
  if (actor.organisationUuid) return actor.organisationUuid;
  throw forbidden("Only someone who reaches the whole organisation can set a member's address.");
}

function note(
  scope: Scope,
  { uuid, company_uuid: companyUuid }: Pick<StoredIntegration, 'uuid' | 'company_uuid'>,
  verb: string,
  changes: object,
): Promise<void> {
  return audit(scope, {
    companyUuid,
    action: `integration.${verb}`,
    subjectUuids: [uuid],
    changes,
  });
}

async function requireRoom({ db }: Scope, companyUuid: string): Promise<void> {
  const existing = await db
    .selectFrom('integrations')
    .select('uuid')
    .where('company_uuid', '=', companyUuid)
    .execute();
  if (existing.length >= MAX_INTEGRATIONS)
    throw invalid('company_uuid', `A company can have at most ${MAX_INTEGRATIONS} integrations.`);
}

export async function createIntegration(
  scope: Scope,
  fields: NewIntegration,
): Promise<WithSigningSecret> {
  const companyUuid = await requireCompany(scope, fields.company_uuid);
  await requireLicence(scope, [companyUuid]);
  await requireRoom(scope, companyUuid);
  const { kind, name, url, enabled = true, rules = DEFAULT_RULES } = fields;
  requireMayHear(scope, rules);
  if (kind !== 'jira') refuseJiraFields(fields);
  const jira = kind === 'jira' ? projectOf(fields) : null;
  const signingSecret = kind === 'webhook' ? newSigningSecret() : null;
  const row = { uuid: randomUUID(), company_uuid: companyUuid };
  const shown = { kind, name, enabled, host: new URL(url).host };
  await scope.db
    .insertInto('integrations')
    .values({
      ...row,
      ...shown,
      organisation_uuid: fields.covers_organisation
        ? await organisationLedBy(scope, companyUuid)
        : null,
      grantee_uuid: granteeOf(scope, companyUuid),
      jira: jira && json(jira),
      rules: json(rules),
      sealed: sealCredentials(scope, row.uuid, {
        url,
        key: signingSecret ?? fields.api_token ?? '',
      }),
    })
    .execute();
  await note(scope, row, 'created', { ...shown, rules });
  return { data: await findStored(scope, row.uuid), signing_secret: signingSecret };
}

/** Holds the row until the commit, so that two changes of its sealed part cannot undo each other. */
async function lockIntegration(scope: Scope, uuid: string): Promise<StoredIntegration> {
  await scope.db
    .selectFrom('integrations')
    .select('uuid')
    .where('uuid', '=', uuid)
    .forNoKeyUpdate()
    .execute();
  return getIntegration(scope, uuid);
}

function resealed(
  scope: Scope,
  stored: StoredIntegration,
  { url, api_token: key }: IntegrationChange,
): string {
  const before = openCredentials(scope, stored);
  return sealCredentials(scope, stored.uuid, {
    ...before,
    url: url ?? before.url,
    key: key ?? before.key,
  });
}

export async function updateIntegration(
  scope: Scope,
  uuid: string,
  change: IntegrationChange,
): Promise<Integration> {
  const stored = await lockIntegration(scope, uuid);
  const { url, api_token: token, ...shown } = change;
  const { name = stored.name, enabled, rules, ...project } = shown;
  if (url ?? rules ?? enabled) requireMayHear(scope, rules ?? stored.rules);
  if (!stored.jira) refuseJiraFields(change);
  // The token would go to the new site, and the tickets' ids would name other issues.
  if (stored.jira && url && new URL(url).origin !== stored.jira.site)
    throw invalid('url', 'A Jira site cannot be changed. Add an integration for the other site.');
  const host = url && new URL(url).host;
  await scope.db
    .updateTable('integrations')
    .set({
      name,
      enabled,
      host,
      rules: rules && json(rules),
      jira: stored.jira && json({ ...stored.jira, ...project }),
      ...((url ?? token) && { sealed: resealed(scope, stored, change), problem: null }),
      ...((stored.jira ? token : url) && { grantee_uuid: granteeOf(scope, stored.company_uuid) }),
    })
    .where('uuid', '=', uuid)
    .execute();
  await note(scope, stored, 'updated', {
    ...shown,
    host,
    is_secret_replaced: Boolean(url ?? token),
  });
  return findStored(scope, uuid);
}

/** The old secret also signs for a day, so that the receiver can change over without a gap. */
export async function rotateSigningSecret(scope: Scope, uuid: string): Promise<WithSigningSecret> {
  const stored = await lockIntegration(scope, uuid);
  if (stored.kind !== 'webhook') throw invalid('uuid', 'Only a webhook has a signing secret.');
  const { url, key: old } = openCredentials(scope, stored);
  const key = newSigningSecret();
  const sealed = sealCredentials(scope, uuid, {
    url,
    key,
    previous: { key: old, until: addDays(now(), 1) },
  });
  await scope.db.updateTable('integrations').set({ sealed }).where('uuid', '=', uuid).execute();
  await note(scope, stored, 'secret_rotated', { name: stored.name });
  return { data: await findStored(scope, uuid), signing_secret: key };
}

export async function deleteIntegration(scope: Scope, uuid: string): Promise<void> {
  const stored = await findStored(scope, uuid);
  await scope.db.deleteFrom('integrations').where('uuid', '=', uuid).execute();
  await note(scope, stored, 'deleted', { name: stored.name });
}
