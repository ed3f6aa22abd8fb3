import { randomUUID } from 'node:crypto';
import { EMPTY_REPORT } from '../../../../api/features/live-risks/report';
import type { Demo } from '../../../harness/demo';
import { rowsOf } from '../accounts';
import { dataOf } from '../replies';
import { imageOf } from '../takedowns';
import type { Furnishing } from './furnishing';

const PICTURE = await imageOf().png().toBuffer();
const ARCHIVED_NAME = 'Swept archive';

async function insert(demo: Demo, table: string, row: object) {
  const columns = Object.keys(row).join(', ');
  const [{ uuid }] = await rowsOf(
    demo,
    `insert into ${table} (${columns})
    select ${columns} from jsonb_populate_record(null::${table}, $1) returning uuid`,
    [row],
  );
  return uuid;
}

/** Written straight to the tables, as the API lets only a partner sell, and every tenant needs these rows. */
export async function furnishSales(demo: Demo, company: string, label: string) {
  const own = (table: string, row: object) =>
    insert(demo, table, { company_uuid: company, ...row });
  const email = `${randomUUID()}@${label}.example`;
  const domain = `${label}.example`;
  const leadForm = await own('lead_forms', {
    name: label,
    public_key: randomUUID(),
    fields: { company_name: 'required', domain: 'required', telephone: 'optional' },
    branding: {
      heading: label,
      introduction: label,
      button_label: label,
      thank_you: label,
      mode: 'light',
      shows_logo: true,
    },
    allowed_origins: [],
    consent_text: label,
    recipients: [email],
    enabled: true,
  });
  const lead = await own('leads', {
    form_uuid: leadForm,
    first_name: label,
    last_name: 'Buyer',
    email,
    company_name: label,
    domain,
    consent_text: label,
  });
  const at = new Date().toISOString();
  const run = { uuid: randomUUID(), report: EMPTY_REPORT, created_at: at, finished_at: at };
  await own('lead_previews', { ...run, lead_uuid: lead, domain });
  const draft = {
    number: 1,
    customer_name: label,
    contact_name: label,
    contact_email: email,
    currency: 'USD',
    discount_percent: '0',
    tax_percent: '0',
    term_months: 12,
    valid_until: '2099-01-01',
    notes: label,
    items: [{ slug: 'onboarding', quantity: 1, unit_price: null }],
    creator_name: label,
  };
  const amounts = { subtotal: '0.00', discount: '0.00', tax: '0.00', total: '0.00' };
  const pricing = { lines: [], exchange_rate: null, ...amounts };
  return {
    leadForm,
    lead,
    quote: await own('quotes', draft),
    sentQuote: await own('quotes', { ...draft, number: 2, status: 'sent', pricing }),
  };
}

export const commerce: Furnishing = {
  async furnish(demo, { company, label }) {
    const [led] = await rowsOf(
      demo,
      'select uuid from organisations where master_company_uuid = $1',
      [company],
    );
    const archived = { name: ARCHIVED_NAME, license: 'free', organisation_uuid: led?.uuid };
    const { uuid: archivedCompany } = await dataOf(demo.staff.post('/v1/companies', archived));
    await dataOf(demo.staff.delete(`/v1/companies/${archivedCompany}`));
    const image = { mime_type: 'image/png', image: `\\x${PICTURE.toString('hex')}` };
    await insert(demo, 'organisation_images', { company_uuid: company, ...image });
    return {
      ...(await furnishSales(demo, company, label)),
      archivedCompany,
      // To the provider: one that is addressed to a partner is the partner's to read.
      upgradeRequest: await insert(demo, 'upgrade_requests', {
        company_uuid: company,
        requester_name: label,
        requester_email: `admin@${label}.example`,
        title: label,
        message: label,
      }),
      priceItem: (await demo.staff.read('/v1/quotes/line-items'))[0].uuid,
    };
  },
  collections: {
    'archived-companies': 'archivedCompany',
    'lead-capture-forms': 'leadForm',
    leads: 'lead',
    'license-blocks': 'company',
    'license-upgrade-requests': 'upgradeRequest',
    licenses: 'company',
    'marketing-overview': 'company',
    quotes: 'quote',
  },
  references: {
    child_company_uuid: 'company',
    creator_uuid: 'user',
    form_uuid: 'leadForm',
    lead_uuid: 'lead',
  },
  exceptions: {
    'GET /v1/organisations/{uuid}/companies uuids': 'company',
    'GET /v1/quotes/line-items uuids': 'priceItem',
    'POST /v1/quotes/{uuid}/accept uuid': 'sentQuote',
    'POST /v1/quotes/{uuid}/decline uuid': 'sentQuote',
    'POST /v1/quotes/{uuid}/withdraw uuid': 'sentQuote',
    'GET /v1/quotes/line-items/{uuid} uuid': 'priceItem',
    'PUT /v1/quotes/line-items/{uuid} uuid': 'priceItem',
  },
  plainValues: {
    'POST /v1/archived-companies/{uuid}/purge name': () => ARCHIVED_NAME,
    'POST /v1/companies/{uuid}/first-admin email': () => `${randomUUID()}@swept.example`,
    block_count: () => 1,
    contact_email: () => 'buyer@swept.example',
    contact_name: () => 'Swept',
    customer_name: () => 'Swept',
    items: () => ({ slug: 'onboarding', quantity: 1 }),
    price: () => '1.00',
    rate: () => '0.8',
  },
  files: { '/v1/organisations/{uuid}/brand': PICTURE },
  alsoRequired: {
    'POST /v1/organisations/{uuid}/brand': ['badge'],
    'POST /v1/quotes': ['customer_name'],
    'PUT /v1/quotes/{uuid}': ['customer_name'],
  },
  sharedKinds: ['priceItem'],
  sharedTables: ['exchange_rates', 'price_items', 'provider', 'tier_limits'],
};
