import { randomInt } from 'node:crypto';
import sharp from 'sharp';
import { plantBrand } from '../../../../api/features/demo/brand';
import { SYSTEM } from '../../../../api/platform/access/actor';
import { rowsOf } from '../accounts';
import type { Furnishing } from './furnishing';

/** No two are alike, as a company may not have the same image twice. */
function randomMark() {
  const points = Array.from({ length: 12 }, () => randomInt(96));
  return `<circle cx="20" cy="20" r="18"/><polygon points="${points.join(' ')}"/>`;
}

const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">${randomMark()}</svg>`;

export const brand: Furnishing = {
  async furnish(demo, { admin, company, label }) {
    const identity = {
      companyUuid: company,
      original: `${label.slice(-4)}.example`,
      name: label,
      mark: randomMark(),
    };
    const lookAlike = {
      domain: `${label}-login.example`,
      ages: [1, 2],
      site: { title: label },
      showsLogo: true,
    };
    await demo.services.transact(SYSTEM, (scope) => plantBrand(scope, identity, [lookAlike]));
    const [search] = await rowsOf(
      demo,
      `insert into live_searches (domain, report, created_at, finished_at)
      values ('searched.example', '{"checks": [], "assets": [], "risks": [], "rating": null}', now(), now()) returning uuid`,
    );
    const found = async (path: string) => (await admin.read(`/v1/${path}?search=${label}`))[0].uuid;
    return {
      brand: await found('profiles/brands'),
      brandImage: await found('profiles/imageries'),
      lookAlike: await found('look-alikes'),
      logoMatch: await found('logo-matches'),
      liveSearch: search.uuid,
    };
  },
  collections: {
    'live-risks': 'liveSearch',
    'logo-matches': 'logoMatch',
    'look-alikes': 'lookAlike',
  },
  batches: {
    'company-brand-images': 'brandImage',
    'company-brands': 'brand',
    'company-logo-matches': 'logoMatch',
    'company-look-alikes': 'lookAlike',
  },
  references: { brand_image_uuid: 'brandImage' },
  exceptions: {
    'GET /v1/profiles/brands uuids': 'brand',
    'GET /v1/profiles/brands/{uuid} uuid': 'brand',
    'DELETE /v1/profiles/brands/{uuid} uuid': 'brand',
    'GET /v1/profiles/imageries uuids': 'brandImage',
    'GET /v1/profiles/imageries/{uuid} uuid': 'brandImage',
    'DELETE /v1/profiles/imageries/{uuid} uuid': 'brandImage',
  },
  files: { '/v1/profiles/imageries': await sharp(Buffer.from(svg)).png().toBuffer() },
  sharedTables: ['live_searches'],
};
