import { sql, type RawBuilder } from 'kysely';
import type { Permission } from '../../platform/access/permissions';
import type { Scope } from '../../platform/access/scope';
import { invalid } from '../../platform/errors';
import { longDate, now } from '../../platform/time';
import { updateCompany } from '../companies/service';
import type { Tier } from '../licences/tiers';
import { requireRiskType } from '../risk-types/queries';
import { createEntry } from '../risks/manual';
import { OBSTACLE, startScan } from '../scans/service';
import { addTags } from '../tags/service';
import type { BulkRequest } from './schemas';
import type { Change } from './tables';

export interface Action {
  summary: string;
  /** What doing it to one company takes. */
  permissions: Permission[];
  /** Why a row of `companies` is left alone, or null when it is not. */
  obstacle: RawBuilder<string | null>;
  /** What it does to a company. */
  effect(company: { licence_tier: Tier }): string;
  apply(scope: Scope, companyUuid: string): Promise<unknown>;
}

type ChangeOf<Name extends Change['action']> = Extract<Change, { action: Name }>;

const SCAN: Action = {
  summary: 'Run checks',
  permissions: ['assets:schedule'],
  obstacle: sql`coalesce(${OBSTACLE}, case when exists (
    select from scans where company_uuid = companies.uuid and finished_at is null)
    then 'A scan is already under way.' end)`,
  effect: () => 'Starts a scan with all of its checks.',
  apply: (scope, companyUuid) => startScan(scope, companyUuid, 'manual'),
};

function tagAction({ name, category }: ChangeOf<'tag'>): Action {
  return {
    summary: `Add the tag "${name}"`,
    permissions: ['tags:create'],
    obstacle: sql`(select case when company_uuid is null
        then 'A global tag has this name.' else 'It already has this tag.' end
      from tags where coalesce(company_uuid = companies.uuid, true)
        and lower(tags.name) = lower(${name}) limit 1)`,
    effect: () => 'Adds the tag, for use on its risks and assets.',
    apply: (scope, companyUuid) =>
      addTags(scope, { company_uuid: companyUuid }, [{ name, category }]),
  };
}

function licenceAction({ tier, expiresAt }: ChangeOf<'licence'>): Action {
  const until = expiresAt ? `, until ${longDate(expiresAt)}` : '';
  const hasExpiry = expiresAt ? sql`licence_expires_at = ${expiresAt}` : sql`true`;
  return {
    summary: `Change the licence to ${tier}${until}`,
    permissions: ['companies:update', 'companies:updateSettings'],
    obstacle: sql`case
      when is_operator then 'This is the operator''s own company, which has no limits.'
      when licence_tier = ${tier} and ${hasExpiry} then 'It already has this licence.' end`,
    effect: ({ licence_tier: before }) =>
      before === tier
        ? `Keeps it on ${tier}${until}.`
        : `Moves it from ${before} to ${tier}${until}.`,
    apply: (scope, companyUuid) =>
      updateCompany(scope, companyUuid, { license: tier, license_expires_at: expiresAt }),
  };
}

function intelligenceAction(entry: ChangeOf<'intelligence'>): Action {
  const { name, severity, details, solution, source } = entry;
  return {
    summary: `Publish "${name}"`,
    permissions: ['intelligence:create'],
    obstacle: sql`case when not is_active then 'This company is inactive.'
      when exists (select from risks where company_uuid = companies.uuid and risks.name = ${name}
        and kind = 'Intelligence' and status not in ('resolved', 'ignored'))
      then 'It already has unresolved intelligence of this name.' end`,
    effect: () => `Publishes it as an open risk of ${severity} severity.`,
    apply: (scope, companyUuid) =>
      createEntry(
        scope,
        'Intelligence',
        { company_uuid: companyUuid, status: 'open', severity_uuid: severity, details, solution },
        { name, risk_type_uuid: entry.typeUuid, writeUp: { source } },
      ),
  };
}

export function actionOf(change: Change): Action {
  if (change.action === 'tag') return tagAction(change);
  if (change.action === 'licence') return licenceAction(change);
  return change.action === 'scan' ? SCAN : intelligenceAction(change);
}

function required<Value>(value: Value | undefined, field: string, label: string): Value {
  if (value === undefined) throw invalid(field, `The ${label} is required for this action.`);
  return value;
}

/** The fields of a request that its action needs. */
export async function changeIn(scope: Scope, request: BulkRequest): Promise<Change> {
  const { action, category, details, solution, source, license_expires_at: expiresAt } = request;
  if (action === 'scan') return { action };
  if (action === 'licence') {
    if (expiresAt && expiresAt <= now())
      throw invalid('license_expires_at', 'That day has passed, so it would lock their users out.');
    return { action, tier: required(request.license, 'license', 'licence'), expiresAt };
  }
  const name = required(request.name, 'name', 'name');
  if (action === 'tag') return { action, name, category };
  const typeUuid = required(request.primary_tag_uuid, 'primary_tag_uuid', 'risk type');
  await requireRiskType(scope, typeUuid, 'primary_tag_uuid');
  const severity = required(request.severity_uuid, 'severity_uuid', 'severity');
  return { action, name, typeUuid, severity, details, solution, source };
}
