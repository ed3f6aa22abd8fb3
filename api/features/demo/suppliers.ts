import type { Rule } from '../../checks/engine/verdicts';
import {
  DMARC_MISSING,
  DMARC_NOT_ENFORCED,
  MTA_STS_MISSING,
  SPF_PERMISSIVE,
} from '../../checks/mail/rules';
import { NO_HSTS, NO_HTTPS_REDIRECT } from '../../checks/rules/web';
import { SUBDOMAIN_TAKEOVER } from '../../checks/zones/rules';
import type { Scope } from '../../platform/access/scope';
import { insertMany } from '../../platform/database/bulk';
import { addDays, dayOf, now } from '../../platform/time';
import { storeDemoEntries } from '../feeds/storing/store';
import { enterAccreditation } from '../supplier-ratings/accreditations';
import { checkFinding, type Reading } from '../supplier-ratings/reading';
import { recordAssessment, refreshIntel } from '../supplier-ratings/recording';
import { openDispute } from '../suppliers/disputes';
import { addProduct } from '../suppliers/products';
import { getSupplier } from '../suppliers/queries';
import type { Supplier, SupplierChanges } from '../suppliers/schemas';
import { addSupplier, updateSupplier } from '../suppliers/service';
import { FORMULA_VERSION } from '../threat-scores/formula';
import type { Cast } from './cast';

const SECTOR = 'Software';

const PROBLEMS = {
  takeover: [
    SUBDOMAIN_TAKEOVER,
    'Dangling aliases',
    'old.',
    'It is an alias of a storage bucket that does not exist.',
  ],
  spf: [SPF_PERMISSIVE, 'SPF', '', 'TXT "v=spf1 mx +all"'],
  noDmarc: [DMARC_MISSING, 'DMARC', '', 'There is no TXT record at _dmarc.'],
  dmarc: [DMARC_NOT_ENFORCED, 'DMARC', '', 'TXT "v=DMARC1; p=none"'],
  http: [
    NO_HTTPS_REDIRECT,
    'Web hygiene',
    'http://www.',
    'It answers with status 200 over plain HTTP.',
  ],
  hsts: [NO_HSTS, 'Web hygiene', 'https://www.', 'It sends no Strict-Transport-Security header.'],
  sts: [MTA_STS_MISSING, 'MTA-STS', '', 'There is no TXT record at _mta-sts.'],
} satisfies Record<string, [Rule, check: string, prefix: string, evidence: string]>;
type Problem = keyof typeof PROBLEMS;

/** The first six are one sector, so that each has five peers. */
const ACME: [name: string, impact: SupplierChanges['business_impact'], ...Problem[]][] = [
  ['Ledgerline', 'high', 'takeover', 'spf', 'http', 'hsts'],
  ['Cloudloft', 'high', 'sts'],
  ['Deskmate', 'moderate', 'noDmarc', 'http', 'hsts'],
  ['Shiftplan', 'moderate', 'dmarc', 'sts'],
  ['Mailwing', 'minimal', 'takeover', 'dmarc'],
  ['Formly', null, 'hsts'],
  ['Freightway', 'high', 'noDmarc', 'spf', 'hsts'],
];

const domainOf = (name: string): string => `${name.toLowerCase()}.example`;

function readingOf(domain: string, problems: Problem[], at: string): Reading {
  return {
    findings: problems.map((key) => {
      const [rule, check, prefix, evidence] = PROBLEMS[key];
      return checkFinding(rule, { check, subject: prefix + domain, evidence, at });
    }),
    disproves: () => false,
    installationsOn: () => [],
    hosts: [domain, `www.${domain}`],
    gaps:
      problems.length > 3
        ? [{ check: 'TLS certificates', note: `mail.${domain} did not answer in time.` }]
        : [],
    registration: {
      registrar: 'Example Registrar',
      registered_at: addDays(at, -400 * domain.length + 4000),
    },
  };
}

/** Follows a supplier, and gives it an invented assessment. */
export async function plantSupplier(
  scope: Scope,
  companyUuid: string,
  name: string,
  fields: SupplierChanges,
  problems: Problem[],
): Promise<Supplier> {
  const domain = domainOf(name);
  const supplier = await getSupplier(
    scope,
    await addSupplier(scope, companyUuid, domain, { name, ...fields }),
  );
  const at = addDays(now(), -2);
  const claim = {
    accreditation: 'SOC 2' as const,
    url: `https://${domain}/security`,
    quote: 'We are audited to SOC 2 Type II every year.',
  };
  await recordAssessment(
    scope,
    supplier.assessment_uuid,
    { reading: readingOf(domain, problems, at), site: { claims: [claim], logo: null } },
    at,
  );
  return getSupplier(scope, supplier.uuid);
}

/** A year of monthly scores that lead up to each one's first real one. */
async function seedHistory({ db }: Scope, suppliers: Supplier[]): Promise<void> {
  const snapshots = suppliers.flatMap(({ assessment_uuid, score }, index) =>
    Array.from({ length: 11 }, (_, month) => ({
      assessment_uuid,
      day: dayOf(addDays(now(), -30.4 * (month + 1))),
      score: Math.max(0, (score ?? 0) + (index % 2 === 0 ? -25 : 25) * Math.ceil(month / 2)),
      formula_version: FORMULA_VERSION,
    })),
  );
  await insertMany(db, 'supplier_snapshots', snapshots);
}

async function seedIncidents(scope: Scope): Promise<void> {
  const breach = {
    type: 'breach' as const,
    accounts: 48_200,
    dataClasses: ['Email addresses', 'Names'],
    isVerified: true,
    isFabricated: false,
    isSpamList: false,
    isStealerLog: false,
    addedAt: addDays(now(), -1),
  };
  await storeDemoEntries(
    scope,
    [
      {
        ...breach,
        key: 'DemoLedgerline',
        title: 'Ledgerline',
        domain: domainOf('Ledgerline'),
        description: "An invented breach of an accounting service's support desk.",
        breachedAt: addDays(now(), -40),
      },
      {
        ...breach,
        key: 'DemoDeskmateForum',
        title: 'Deskmate Fan Forum',
        domain: 'fans.example',
        description: 'An invented breach of a forum that users ran.',
        breachedAt: addDays(now(), -300),
      },
    ],
    'hibp_breaches',
  );
}

export async function seedSuppliers(scope: Scope, { companies, acmeAdmin }: Cast): Promise<void> {
  const { db } = scope;
  const suppliers: Supplier[] = [];
  for (const [index, [name, impact, ...problems]] of ACME.entries()) {
    const supplier = await plantSupplier(
      scope,
      companies.acme,
      name,
      { business_impact: impact },
      problems,
    );
    const profile = {
      name,
      sector: index < 6 ? SECTOR : 'Logistics and Shipping',
      employee_count: 40 * (index + 2) ** 2,
      location: 'Exampleton',
    };
    await db
      .updateTable('supplier_assessments')
      .set(profile)
      .where('uuid', '=', supplier.assessment_uuid)
      .execute();
    suppliers.push(supplier);
  }
  await seedHistory(scope, suppliers);
  const [ledgerline, , deskmate, , , , freightway] = suppliers;
  if (!ledgerline || !deskmate || !freightway) return;

  await seedIncidents(scope);
  for (const { assessment_uuid: uuid } of [ledgerline, deskmate]) await refreshIntel(scope, uuid);
  await recordAssessment(
    scope,
    freightway.assessment_uuid,
    'DNS answered the A lookup of freightway.example with SERVFAIL.',
  );
  const unreachable = await getSupplier(
    scope,
    await addSupplier(scope, companies.acme, 'printworks.example', { name: 'Printworks' }),
  );
  await recordAssessment(
    scope,
    unreachable.assessment_uuid,
    'printworks.example does not exist in DNS.',
  );

  const kept = {
    owner_uuid: acmeAdmin,
    review_on: dayOf(addDays(now(), 45)),
    notes: 'Holds payroll and invoices. Ask about the breach at the next review.',
  };
  await updateSupplier(scope, ledgerline.uuid, kept);
  const certificate = (days: number): { url: string; expires_on: string } => ({
    url: 'https://register.example/ledgerline',
    expires_on: dayOf(addDays(now(), days)),
  });
  await enterAccreditation(
    scope,
    { ...ledgerline, company_uuid: null },
    { accreditation: 'ISO:27001', ...certificate(300) },
  );
  await enterAccreditation(scope, ledgerline, { accreditation: 'CE/CE+', ...certificate(-20) });
  await addProduct(scope, {
    supplier_uuid: ledgerline.uuid,
    name: 'Apache Tomcat',
    version: '9.0.54',
  });
  const finding = await db
    .selectFrom('supplier_findings')
    .select('uuid')
    .where('assessment_uuid', '=', ledgerline.assessment_uuid)
    .where('rule', '=', SUBDOMAIN_TAKEOVER.key)
    .executeTakeFirstOrThrow();
  await openDispute(scope, {
    supplier_uuid: ledgerline.uuid,
    finding_uuid: finding.uuid,
    reason: 'They say that the bucket is theirs again, and is only empty.',
  });

  await addSupplier(scope, companies.globex, domainOf('Cloudloft'), {
    name: 'Cloudloft Hosting',
    business_impact: 'moderate',
  });
  await plantSupplier(scope, companies.northwind, 'Harbourfoods', {}, ['noDmarc', 'spf', 'http']);
}
