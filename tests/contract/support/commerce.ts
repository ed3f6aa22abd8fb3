import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import type { Client } from '../../harness/client';
import type { Demo } from '../../harness/demo';
import { addCompany } from './accounts';
import { dataOf } from './replies';
import { queryOf } from './sign-in';

export const FORBIDDEN = '403 FORBIDDEN';
export const NOT_FOUND = '404 NOT_FOUND';
export const RESTRICTED = '403 DATA_RESTRICTED';
export const CONFLICT = '409 CONFLICT';
export const INVALID = '422 INVALID';
export const FULL = '422 LIMIT_REACHED';

export const SIGNER = { first_name: 'New', last_name: 'Customer' };

export function addPartner(demo: Demo, fields = {}) {
  return addCompany(demo, { name: 'Seller', license: 'partner', ...fields }, 'partnerAdmin');
}

export type Partner = Awaited<ReturnType<typeof addPartner>>;

/** Staff place it in the organisation, so it has granted nothing. */
export function addMember(demo: Demo, partner: Partner, fields = {}) {
  return addCompany(demo, { organisation_uuid: partner.organisationUuid, ...fields });
}

export function share(member: { uuid: string; admin: Client }, granted: boolean) {
  return dataOf(member.admin.put(`/v1/companies/${member.uuid}/data-access`, { granted }));
}

export function setBlocks(client: Client, company: string, count: number) {
  return client.put('/v1/license-blocks', { company_uuid: company, block_count: count });
}

export function setAddon(client: Client, company: string, label: string, quantity: number) {
  return client.put('/v1/license-addons', { company_uuid: company, label, quantity });
}

/** A licence, with its limits, their use and its add-ons by name. */
export async function licenceOf(client: Client, company: string) {
  const licence = await client.read(`/v1/companies/${company}/license`);
  const byKey = (field: string) =>
    Object.fromEntries(licence.limits.map((limit) => [limit.key, limit[field]]));
  const addons = Object.fromEntries(licence.addons.map(({ label, quantity }) => [label, quantity]));
  return { ...licence, limits: byKey('limit'), used: byKey('used'), addons };
}

/** The body of a draft. `items` holds quantities by slug. */
export function draftOf(items: Record<string, number>, fields = {}) {
  return {
    customer_name: 'Prospect',
    contact_name: 'The Buyer',
    contact_email: `${randomUUID()}@prospect.example`,
    items: Object.entries(items).map(([slug, quantity]) => ({ slug, quantity })),
    ...fields,
  };
}

export function addDraft(seller: Client, items: Record<string, number>, fields = {}) {
  return dataOf(seller.post('/v1/quotes', draftOf(items, fields)));
}

/** For a server without SMTP, which hands the seller the link. */
export async function addSentQuote(seller: Client, items: Record<string, number>, fields = {}) {
  const { uuid } = await addDraft(seller, items, fields);
  const sending = seller.post(`/v1/quotes/${uuid}/send`);
  const quote = await dataOf(sending);
  return { ...quote, token: queryOf((await sending).body.delivery.link).token };
}

export async function csvRows(client: Client, path: string) {
  return parse((await client.get(path)).text, { columns: true, bom: true });
}

export function twentyAtOnce<Result>(request: (index: number) => Promise<Result>) {
  return Promise.all(Array.from({ length: 20 }, (_, index) => request(index)));
}
