import { randomUUID } from 'node:crypto';
import type { Rule } from '../../checks/engine/verdicts';
import { DMARC_NOT_ENFORCED, MTA_STS_MISSING, SPF_PERMISSIVE } from '../../checks/mail/rules';
import { NO_CSP } from '../../checks/rules/web';
import type { Scope } from '../../platform/access/scope';
import { json } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { addDays, now } from '../../platform/time';
import { ratingOfRisks } from '../live-risks/report';
import type { LiveReport } from '../live-risks/schemas';
import { createForm } from '../marketing/forms';
import { updateLead } from '../marketing/leads';
import type { LeadChanges } from '../marketing/schemas';
import { addLead, findOpenForm } from '../marketing/submissions';
import { createQuote } from '../quotes/drafts';
import { acceptQuote, declineQuote, sendQuote } from '../quotes/lifecycle';
import { lockQuote } from '../quotes/queries';
import { quoteDraft } from '../quotes/schemas';
import type { Cast } from './cast';

const NOWHERE = { settings: { publicUrl: undefined, smtpUrl: undefined }, host: 'localhost' };

const PROSPECTS: [
  company: string,
  status: LeadChanges['status'],
  daysAgo: number,
  rules: Rule[],
][] = [
  ['Fabrikam', 'qualified', 9, [SPF_PERMISSIVE, DMARC_NOT_ENFORCED, NO_CSP]],
  ['Tailspin', 'lost', 21, [MTA_STS_MISSING]],
  ['Woodgrove', 'contacted', 4, [DMARC_NOT_ENFORCED, MTA_STS_MISSING]],
  ['Litware', 'new', 0, [SPF_PERMISSIVE, MTA_STS_MISSING]],
];

function inventedReport(domain: string, rules: Rule[]): LiveReport {
  const risks = rules.map(({ key, name, severity, description, solution }) => ({
    key,
    name,
    severity,
    description,
    solution,
    asset: domain,
    evidence: 'Demo data: nothing was checked.',
  }));
  return {
    checks: [{ key: 'demo', name: 'Demo data', status: 'completed', notes: [] }],
    assets: [{ type: 'domain', value: domain }],
    risks,
    rating: ratingOfRisks(risks),
  };
}

/** Gives each lead's uuid by its company's name. */
async function seedLeads(scope: Scope, sellerUuid: string): Promise<Map<string, string>> {
  const { db } = scope;
  const { public_key: key } = await createForm(scope, {
    company_uuid: sellerUuid,
    name: 'Free risk review',
    allowed_origins: ['https://www.partner.example'],
    recipients: ['sales@partner.example'],
  });
  const form = found(await findOpenForm(scope, key), 'Form');
  const uuids = new Map<string, string>();
  for (const [company, status, daysAgo, rules] of PROSPECTS) {
    const domain = `${company.toLowerCase()}.example`;
    const person = {
      first_name: company,
      last_name: 'Buyer',
      email: `it@${domain}`,
      telephone: null,
    };
    await addLead(scope, form, { ...person, company_name: company, domain });
    const at = addDays(now(), -daysAgo);
    const { uuid } = await db
      .updateTable('leads')
      .set({ created_at: at })
      .where('form_uuid', '=', form.uuid)
      .where('domain', '=', domain)
      .returning('uuid')
      .executeTakeFirstOrThrow();
    await updateLead(scope, uuid, { status });
    const run = {
      uuid: randomUUID(),
      created_at: at,
      finished_at: at,
      report: json(inventedReport(domain, rules)),
    };
    await db
      .insertInto('lead_previews')
      .values({ ...run, lead_uuid: uuid, company_uuid: sellerUuid, domain })
      .execute();
    uuids.set(company, uuid);
  }
  return uuids;
}

/** Northwind's form, leads and quotes. The previews of the leads are invented. */
export async function seedSales(staff: Scope, { companies, partnerAdmin }: Cast): Promise<void> {
  const scope = { ...staff, actor: { ...staff.actor, userUuid: partnerAdmin } };
  const leads = await seedLeads(scope, companies.northwind);
  const draft = (company: string, slugs: string[], terms: object = {}): Promise<string> =>
    createQuote(
      scope,
      companies.northwind,
      quoteDraft.parse({
        lead_uuid: leads.get(company),
        contact_name: `${company} Buyer`,
        contact_email: `it@${company.toLowerCase()}.example`,
        items: slugs.map((slug) => ({ slug, quantity: 1 })),
        ...terms,
      }),
    );
  const accepted = await draft('Acme', ['onboarding'], { child_company_uuid: companies.acme });
  const declined = await draft('Tailspin', ['pro'], { term_months: 24 });
  const inPounds = {
    currency: 'GBP',
    entered_rate: '0.79',
    discount_percent: '10',
    tax_percent: '20',
  };
  const sent = await draft('Fabrikam', ['pro', 'block', 'onboarding'], inPounds);
  await draft('Woodgrove', ['pro', 'onboarding']);
  for (const uuid of [accepted, declined, sent]) await sendQuote(scope, uuid, undefined, NOWHERE);
  await acceptQuote(
    scope,
    await lockQuote(scope, accepted),
    { first_name: 'Acme', last_name: 'Admin' },
    NOWHERE,
  );
  await declineQuote(scope, await lockQuote(scope, declined), 'No budget until next year.');
}
