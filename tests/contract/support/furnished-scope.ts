import { randomInt } from 'node:crypto';
import { scanOf } from '../../../api/features/demo/estate';
import { plantInventory } from '../../../api/features/demo/inventory';
import { SYSTEM } from '../../../api/platform/access/actor';
import type { Demo } from '../../harness/demo';
import { rowsOf } from './accounts';
import { FURNISHINGS } from './furnishings/all';
import { PARENT_DOMAIN } from './parent-domain';
import { dataOf } from './replies';
import { scansEnded } from './scans';

/** What a server needs before a furnished tenant can be given an IP range. */
export const FURNISHING_VARIABLES = { ALLOW_CIDRS: '2001:db8::/32' };

export function randomAddress() {
  return `2001:db8:${randomInt(1, 0xffff).toString(16)}:${randomInt(1, 0xffff).toString(16)}::1`;
}

/** The rows of scope and inventory, for `furnish`. `label` is new, and holds the tenant's mark. */
export async function furnishScope(demo: Demo, admin, company: string, label: string, tag: string) {
  const add = async (path: string, body: object) =>
    (await dataOf(admin.post(`/v1/${path}`, body))).uuid;
  const domain = `${label}.${PARENT_DOMAIN}`;
  // Paused, so that all of this leads to one scan and not to one each.
  const setActive = (isActive: boolean) =>
    rowsOf(demo, 'update companies set terms_accepted = $2 where uuid = $1', [company, isActive]);
  await setActive(false);
  const added = {
    scopeDomain: await add('profiles/domains', { value: domain }),
    scopeRange: await add('ip-ranges', { value: randomAddress(), label }),
    outOfScopeRule: await add('out-of-scope-assets', { value: `old.${domain}`, reason: label }),
    webApplication: await add('web-applications', { value: `https://app.${domain}` }),
    bucket: await add('storage-buckets', { value: `s3://${label}` }),
    repository: await add('git-repos', { value: `https://codeberg.org/${label}/site` }),
    account: await add('social-media-accounts', {
      value: `https://instagram.com/${label.replace('-', '_')}`,
    }),
  };
  await setActive(true);
  await scansEnded(demo);

  const address = randomAddress();
  const estate = {
    domain,
    names: { www: address },
    ports: { [address]: [`22 ssh ${label}`] },
    sites: { www: [label, `CMS/${label}`] },
  };
  await demo.services.transact(SYSTEM, (scope) => plantInventory(scope, company, scanOf(estate)));
  const mailed = `/v1/profiles/domains/${added.scopeDomain}/verification-email`;
  await dataOf(admin.post(mailed, { email: `hostmaster@${domain}` }));
  const [industry] = await admin.read('/v1/industries');
  const own = `/v1/companies/${company}`;
  await dataOf(admin.put(`${own}/industries`, { industry_uuids: [industry.uuid] }));
  await dataOf(admin.put(`${own}/technologies`, { technology_uuids: [], names: [label] }));
  await dataOf(admin.put(`${own}/configured-scope`, { step: 'out_of_scope', is_skipped: true }));

  const found = async (path: string) => (await admin.read(`/v1/${path}`))[0].uuid;
  const name = await found(`domains?search=${domain}&type=sub_domain&sort_by=value`);
  await dataOf(admin.put(`/v1/assets/${name}`, { add_tag_uuids: [tag] }));
  const [mail] = await rowsOf(demo, 'select uuid from mails where recipient = $1', [
    `hostmaster@${domain}`,
  ]);
  const [{ uuid: seed }] = await rowsOf(demo, 'select uuid from assets where value = $1', [domain]);
  const values = {
    ...added,
    seed,
    domain: name,
    address: await found(`ip-addresses?search=${address}`),
    port: await found(`ports?search=${address}`),
    software: await found(`asset-software?search=${label}`),
    link: await found('asset-maps'),
    record: await found('dns-records'),
    change: await found('changes'),
    scan: await found('scans'),
    technology: await found(`technologies?search=${label}`),
    industry: industry.uuid,
    mail: mail.uuid,
  };
  for (const { furnish } of FURNISHINGS)
    Object.assign(values, await furnish(demo, { admin, company, label, values }));
  return values;
}
