import type { Scope } from '../../platform/access/scope';
import { addDomain, markVerified } from '../scope/domains';
import { addFilter } from '../scope/filters';
import { setIndustries } from '../scope/industries';
import { addRange, setAuthorisation } from '../scope/ranges';
import { setTechnologies } from '../scope/technologies';

type DemoCompanies = Record<'acme' | 'globex' | 'northwind' | 'initech', string>;

const DOCUMENTATION_RANGE = '192.0.2.0/24';

/** Acme has done every step. The others have only a domain, so they show the setup widget. */
export async function seedScope(scope: Scope, companies: DemoCompanies): Promise<void> {
  const { acme, globex, northwind, initech } = companies;
  for (const [companyUuid, value] of [
    [acme, 'acme.example'],
    [globex, 'globex.example'],
    [northwind, 'partner.example'],
    [initech, 'free.example'],
  ] as const) {
    await markVerified(scope, await addDomain(scope, { company_uuid: companyUuid, value }), 'dns');
  }
  await addDomain(scope, { company_uuid: acme, value: 'acme-store.example' });

  const office = { company_uuid: acme, value: '192.0.2.0/26', label: 'Head office' };
  const range = await addRange(scope, office, [DOCUMENTATION_RANGE]);
  await setAuthorisation(scope, range.uuid, 'Signed letter of authorisation (demo data).');
  await addFilter(scope, {
    company_uuid: acme,
    value: '*.sandbox.acme.example',
    reason: 'Short-lived test environments',
  });

  const industries = await scope.db
    .selectFrom('industries')
    .select('uuid')
    .where('name', 'in', ['Manufacturing', 'Retail and E-commerce'])
    .execute();
  await setIndustries(
    scope,
    acme,
    industries.map(({ uuid }) => uuid),
  );
  await setTechnologies(scope, acme, {
    names: ['Amazon Web Services', 'Cloudflare', 'Microsoft 365', 'PostgreSQL', 'Acme Order Desk'],
  });
}
