import sharp from 'sharp';
import type { Scope } from '../../platform/access/scope';
import { addDays, now } from '../../platform/time';
import { candidatesOf } from '../brand/candidates/candidates';
import type { Examination } from '../brand/examination';
import { previewOf } from '../brand/logos/decoding';
import { addBrand, addBrandImage, readBrandFile } from '../brand/profile';
import { recordExamination, retire } from '../brand/record';
import { emptyTally } from '../brand/search';
import type { Site } from '../brand/tables';
import { finishSearch } from '../brand/worker';
import type { Cast } from './cast';

interface Invented {
  domain: string;
  /** Days since it was first seen, and since it was registered. */
  ages: [seen: number, registered: number];
  hasMail?: true;
  site?: Partial<Site>;
  showsLogo?: true;
  fate?: 'gone' | 'ours';
}

const ACME: Invented[] = [
  {
    domain: 'acme-login.example',
    ages: [3, 5],
    hasMail: true,
    showsLogo: true,
    site: {
      title: 'Sign in to Acme',
      has_password_form: true,
      brand_named: 'Acme',
      likeness: 94,
      resembles: 'https://portal.acme.example/',
    },
  },
  { domain: 'acrne.example', ages: [9, 12], hasMail: true },
  {
    domain: 'xn--acm-dma.example',
    ages: [16, 140],
    showsLogo: true,
    site: { title: 'Acme outlet: 70% off', brand_named: 'Acme' },
  },
  { domain: 'amce.example', ages: [30, 2100], site: { title: 'This domain is for sale' } },
  { domain: 'acmes.example', ages: [30, 3300] },
  { domain: 'acme-support.example', ages: [30, 900], hasMail: true, fate: 'ours' },
  {
    domain: 'acme-pay.example',
    ages: [28, 31],
    site: { title: 'Pay your Acme invoice', has_password_form: true },
    fate: 'gone',
  },
];

const GLOBEX: Invented[] = [
  {
    domain: 'g1obex.example',
    ages: [6, 400],
    showsLogo: true,
    site: { title: 'Globex careers', brand_named: 'Globex' },
  },
  { domain: 'globexx.example', ages: [20, 1500] },
];

const MARKS = {
  Acme: '<path fill="#e4572e" fill-rule="evenodd" d="M48 8 92 88H70L62 72H34L26 88H4ZM48 42 41 57H55Z"/>',
  Globex: '<path fill="none" stroke="#2274a5" stroke-width="12" d="M76 24A37 37 0 1 0 85 50H48"/>',
};

function examinationOf(
  invented: Invented,
  index: number,
  original: string,
  logo: Examination['logos'],
): Examination {
  const { domain, site, ages } = invented;
  const url = `https://${domain}/`;
  const plain = {
    url,
    final_url: url,
    status: 200,
    is_live: true,
    leads_home: false,
    has_password_form: false,
  };
  return {
    domain,
    kind: candidatesOf(original).find((candidate) => candidate.domain === domain)?.kind ?? 'word',
    addresses: site ? [`203.0.113.${200 + index}`] : [],
    mailServers: invented.hasMail ? ['mx.cheap-mail.example'] : [],
    nameServers: ['ns1.budget-names.example', 'ns2.budget-names.example'],
    registration: {
      registrar: 'Budget Names (demo data)',
      registered_at: addDays(now(), -ages[1]),
    },
    site: site
      ? { ...plain, title: null, brand_named: null, likeness: 4, resembles: null, ...site }
      : null,
    logos: invented.showsLogo && logo,
    notes: [],
  };
}

/** Stores a made-up search as a real one is stored. */
export async function plantBrand(
  scope: Scope,
  {
    companyUuid,
    original,
    name,
    mark,
  }: Record<'companyUuid' | 'original' | 'name' | 'mark', string>,
  lookAlikes: readonly Invented[],
): Promise<void> {
  const drawing = sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="240" viewBox="0 0 96 96">${mark}</svg>`,
    ),
  );
  const file = await readBrandFile({
    name: `${name} mark.png`,
    bytes: await drawing.png().toBuffer(),
  });
  const imageUuid = await addBrandImage(scope, companyUuid, file);
  await addBrand(scope, companyUuid, name);
  const data = await drawing.flatten({ background: '#fff' }).ensureAlpha().raw().toBuffer();
  const preview = await previewOf({ data, width: 240, height: 240 });

  for (const [index, invented] of lookAlikes.entries()) {
    const { domain, ages, fate } = invented;
    const match = {
      brand_image_uuid: imageUuid,
      image_url: `https://${domain}/logo.png`,
      preview,
      likeness: 99 - index,
    };
    const examination = examinationOf(invented, index, original, {
      matches: [match],
      isExhaustive: true,
    });
    await recordExamination(
      scope,
      { companyUuid, original },
      examination,
      addDays(now(), -ages[0]),
    );
    const known = { company_uuid: companyUuid, domain };
    if (fate === 'gone') await retire(scope, known, { state: fate }, addDays(now(), -18));
    else if (fate)
      await retire(scope, known, { state: fate, is_claimed: true }, addDays(now(), -29));
    else await recordExamination(scope, { companyUuid, original }, examination);
  }

  const candidates = candidatesOf(original).length;
  const registered = lookAlikes.filter(({ fate }) => !fate).length;
  const counts = { candidates, resolved: candidates, unknown: 0, registered, examined: registered };
  const request = { companyUuid, domain: original, requestedAt: now() };
  await scope.db
    .insertInto('look_alike_searches')
    .values({
      ...counts,
      company_uuid: companyUuid,
      domain: original,
      status: 'running',
      requested_at: request.requestedAt,
    })
    .execute();
  const logoMatches = lookAlikes.filter(({ showsLogo }) => showsLogo).length;
  await finishSearch(
    scope,
    request,
    { ...emptyTally(), ...counts, logoMatches },
    { failure: null, durationMs: 4200, hasLogos: true },
  );
}

export async function seedBrand(scope: Scope, { companies }: Cast): Promise<void> {
  await plantBrand(
    scope,
    { companyUuid: companies.acme, original: 'acme.example', name: 'Acme', mark: MARKS.Acme },
    ACME,
  );
  await plantBrand(
    scope,
    {
      companyUuid: companies.globex,
      original: 'globex.example',
      name: 'Globex',
      mark: MARKS.Globex,
    },
    GLOBEX,
  );
}
