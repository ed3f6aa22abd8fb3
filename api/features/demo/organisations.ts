import type { Scope } from '../../platform/access/scope';
import { getCompany } from '../companies/queries';
import { createCompany } from '../companies/service';
import { recordGrant } from '../companies/data-access';
import { requestUpgrade } from '../licences/upgrades';
import { archiveCompany } from '../offboarding/archive';
import { updateBrand, updateOrganisation } from '../organisations/service';
import type { Cast } from './cast';

/** Northwind's details, a request to it and a customer that has left, and Globex's own colours. */
export async function seedOrganisations(
  scope: Scope,
  { companies, acmeAdmin }: Cast,
): Promise<void> {
  const organisationOf = async (uuid: string): Promise<string> =>
    (await getCompany(scope, uuid)).organisation_uuid ?? '';
  const northwind = await organisationOf(companies.northwind);
  await updateOrganisation(scope, northwind, {
    sales_email: 'sales@partner.example',
    postal_address: '1 Example Street\nExampletown',
  });
  await updateBrand(scope, await organisationOf(companies.globex), {
    primary_brand_colour: '#1d4ed8',
    secondary_brand_colour: '#14b8a6',
  });
  await requestUpgrade(
    { ...scope, actor: { ...scope.actor, userUuid: acmeAdmin } },
    {
      company_uuid: companies.acme,
      title: 'More VIPs',
      message: 'We would like to protect two more directors.',
    },
  );
  const left = await createCompany(
    scope,
    { name: 'Umbrella', organisation_uuid: northwind },
    { is_demo: true },
  );
  await recordGrant(scope, left.uuid, northwind, true);
  await archiveCompany(scope, left.uuid);
}
