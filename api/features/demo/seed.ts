import type { RoleName } from '../../platform/access/default-roles';
import type { Scope } from '../../platform/access/scope';
import { setDataAccess } from '../companies/data-access';
import { createCompany } from '../companies/service';
import type { Tier } from '../licences/tiers';
import { createUser } from '../users/service';
import { seedAttackVectors } from './attack-vectors';
import { seedBrand } from './brand';
import { seedBulkOperations } from './bulk-operations';
import { seedCheckRuns } from './check-runs';
import { seedConversations } from './conversations';
import { seedPublications, seedSupportRequests } from './content';
import { seedCredentials } from './credentials';
import { seedCveMatches } from './cve-matches';
import { seedDiscoveries } from './discoveries';
import { seedFeeds } from './feeds';
import { seedIntegrations } from './integrations';
import { seedLeaks } from './leaks';
import { seedNotifications } from './notifications';
import { seedOrganisations } from './organisations';
import { seedPeople, seedPeopleLeaks } from './people';
import { seedReports } from './reports';
import { seedSales } from './sales';
import { seedScannerRuns } from './scanner-runs';
import { ACME_SCANS, GLOBEX_SCANS, INITECH_SCANS, NORTHWIND_SCANS, replayScans } from './scans';
import { seedScope } from './scope';
import { seedSuppliers } from './suppliers';
import { seedSurfaceWeb } from './surface-web';
import { seedTakedowns } from './takedowns';
import { triageAcme } from './triage';

export interface DemoLogin {
  email: string;
  role: RoleName;
}

/**
 * Adds the demo companies, their users and their risks. An installation that has a real admin
 * passes that user as `staffUuid`, and gets no demo account with rights over every company.
 */
export async function seedDemo(
  caller: Scope,
  passwordHash: string,
  staffUuid?: string,
): Promise<DemoLogin[]> {
  const scope: Scope = { ...caller, isSilent: true };
  const logins: DemoLogin[] = [];
  const addCompany = (
    name: string,
    license: Tier,
    organisationUuid?: string | null,
  ): ReturnType<typeof createCompany> =>
    createCompany(scope, { name, license, organisation_uuid: organisationUuid }, { is_demo: true });
  const addUser = (
    email: string,
    name: string,
    role: RoleName,
    companyUuid: string | null,
    personUuid?: string,
  ): Promise<string> => {
    const [first_name = '', last_name = ''] = name.split(' ');
    logins.push({ email, role });
    const membership = {
      company_uuid: companyUuid,
      person_uuid: personUuid,
      is_customer: companyUuid !== null,
    };
    return createUser(
      scope,
      { email, first_name, last_name, roles: [role], is_demo: true, ...membership },
      passwordHash,
    );
  };

  const northwind = await addCompany('Northwind', 'partner');
  const acme = await addCompany('Acme', 'pro', northwind.organisation_uuid);
  const globex = await addCompany('Globex', 'enterprise');
  const initech = await addCompany('Initech', 'free');
  await setDataAccess(scope, acme.uuid, true);
  const vip = await scope.db
    .insertInto('people')
    .values({ company_uuid: acme.uuid, name: 'Acme Executive' })
    .returning('uuid')
    .executeTakeFirstOrThrow();

  const staff =
    staffUuid ?? (await addUser('admin@provider.example', 'Provider Admin', 'superAdmin', null));
  const admin = await addUser('admin@acme.example', 'Acme Admin', 'accountAdmin', acme.uuid);
  const user = await addUser('user@acme.example', 'Acme Analyst', 'standardUser', acme.uuid);
  await addUser('vip@acme.example', 'Acme Executive', 'vipUser', acme.uuid, vip.uuid);
  await addUser('admin@globex.example', 'Globex Admin', 'accountAdmin', globex.uuid);
  const partnerAdmin = await addUser(
    'admin@partner.example',
    'Northwind Admin',
    'partnerAdmin',
    northwind.uuid,
  );
  await addUser('admin@free.example', 'Initech Admin', 'accountAdmin', initech.uuid);

  await replayScans(scope, { uuid: acme.uuid, domain: 'acme.example' }, ACME_SCANS);
  await replayScans(scope, { uuid: globex.uuid, domain: 'globex.example' }, GLOBEX_SCANS);
  await replayScans(scope, { uuid: northwind.uuid, domain: 'partner.example' }, NORTHWIND_SCANS);
  await replayScans(scope, { uuid: initech.uuid, domain: 'free.example' }, INITECH_SCANS);
  const companies = {
    acme: acme.uuid,
    globex: globex.uuid,
    northwind: northwind.uuid,
    initech: initech.uuid,
  };
  await seedScope(scope, companies);
  await seedDiscoveries(scope, companies);
  await triageAcme(scope, { companyUuid: acme.uuid, staff, admin, user, vipPerson: vip.uuid });
  const cast = { companies, staff, acmeAdmin: admin, partnerAdmin, vipPerson: vip.uuid };
  await seedCheckRuns(scope, cast);
  await seedScannerRuns(scope, cast);
  await seedBrand(scope, cast);
  await seedTakedowns(scope, cast);
  // These do for themselves what their jobs would, so that the demo is whole when it is first served.
  const settled: Scope = { ...scope, enqueue: () => Promise.resolve() };
  await seedBulkOperations(settled, cast);
  await seedFeeds(settled);
  await seedPeople(settled, cast);
  await seedSurfaceWeb(settled, cast);
  await seedLeaks(settled, cast);
  await seedPeopleLeaks(settled, cast);
  await seedCveMatches(settled, cast);
  await seedSuppliers(settled, cast);
  await seedAttackVectors(settled, cast);
  await seedConversations(settled, cast);
  await seedCredentials(settled, cast);
  await seedNotifications(settled, cast);
  await seedIntegrations(settled, cast);
  await seedSupportRequests(settled, cast);
  if (!staffUuid) await seedPublications(settled, cast);
  await seedOrganisations(settled, cast);
  await seedSales(settled, cast);
  await seedReports(settled, cast);
  return logins;
}
