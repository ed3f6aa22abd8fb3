import type { RowOf } from '../../../importers/sheets/kinds';
import { storableLine } from '../../../importers/storable';
import type { Scope } from '../../../platform/access/scope';
import { invalid } from '../../../platform/errors';
import { groupedBy } from '../../../platform/grouping';
import { dayOf } from '../../../platform/time';
import { companyUpdate, type CompanyUpdate } from '../../companies/schemas';
import { createCompany, updateCompany } from '../../companies/service';
import { archiveCompany } from '../../offboarding/archive';
import { isOrganisationTier } from '../../licences/tiers';
import { differences, unlessSame, type ListRun, type SheetTarget } from './target';

type Row = RowOf<'companies'>;

/** Only staff choose it. Anyone else's companies join their own. */
async function organisationOf(
  { db, actor }: Scope,
  { organisation, licence }: Row,
): Promise<string | undefined> {
  if (!actor.isStaff || !organisation || (licence && isOrganisationTier(licence))) return undefined;
  const [named, namesake] = await db
    .selectFrom('organisations')
    .innerJoin('companies as master', 'master.uuid', 'master_company_uuid')
    .select('organisations.uuid')
    .where((eb) => eb(eb.fn('lower', ['organisations.name']), '=', organisation.toLowerCase()))
    .where('master.archived_at', 'is', null)
    .execute();
  if (named && !namesake) return named.uuid;
  throw invalid(
    'organisation',
    `${named ? 'Several organisations are' : 'No organisation is'} called "${organisation}".`,
  );
}

async function apply(scope: Scope, rows: Row[], run: ListRun): Promise<void> {
  const { db, actor } = scope;
  const companies = await db
    .selectFrom('companies')
    .select([
      'uuid',
      'name',
      'licence_tier as license',
      'licence_expires_at as license_expires_at',
      'is_active',
    ])
    .where('archived_at', 'is', null)
    .$if(!actor.isStaff, (all) => all.where('organisation_uuid', '=', actor.organisationUuid))
    .execute();
  const byName = groupedBy(companies, ({ name }) => storableLine(name).toLowerCase());
  const byUuid = new Map(companies.map((company) => [company.uuid, company]));
  const leads = ({ licence }: Row): number =>
    Number(licence !== null && isOrganisationTier(licence));
  // Those that found an organisation come before its members.
  const ordered = rows.toSorted((a, b) => leads(b) - leads(a));
  await run.each(
    ordered,
    (row) => byUuid.get(row.uuid ?? '')?.uuid ?? row.name,
    async (row) => {
      const own = byUuid.get(row.uuid ?? '');
      const [stored, namesake] = own ? [own] : (byName.get(row.name.toLowerCase()) ?? []);
      if (namesake)
        throw invalid(
          'name',
          `Several companies are called "${row.name}". Add a UUID column, as the export has.`,
        );
      // A spreadsheet program drops the time of day, which is no change.
      const isSameDay =
        stored?.license_expires_at &&
        dayOf(stored.license_expires_at) === dayOf(row.expires_at ?? '');
      const fields = {
        name: (own && unlessSame(row.name, own.name)) ?? stored?.name ?? row.name,
        license: row.licence ?? undefined,
        license_expires_at: isSameDay ? undefined : (row.expires_at ?? undefined),
        is_active: row.is_active ?? undefined,
      };
      if (!stored) {
        const added = await createCompany(scope, {
          ...fields,
          organisation_uuid: await organisationOf(scope, row),
        });
        return run.record(row.name, added.license.acl_name, { uuid: added.uuid });
      }
      const changed = differences<CompanyUpdate>(stored, fields);
      if (changed) await updateCompany(scope, stored.uuid, changed.after);
      // A change of tier may reset the expiry.
      const expiry = changed?.after.license &&
        actor.isStaff && { license_expires_at: stored.license_expires_at };
      run.record(
        row.name,
        row.licence ?? stored.license,
        changed && { uuid: stored.uuid, before: { ...changed.before, ...expiry } },
      );
    },
  );
}

export const companyTarget: SheetTarget<Row> = {
  apply,
  async undo(scope, _, added, updated) {
    for (const { uuid, before } of updated)
      await updateCompany(scope, uuid, companyUpdate.parse(before));
    for (const uuid of added.toReversed()) await archiveCompany(scope, uuid);
  },
};
