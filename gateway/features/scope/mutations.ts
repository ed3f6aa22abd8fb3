import type { Context } from '../../context';
import { lower, upper, withoutNulls } from '../../conversions';
import { BadInput } from '../../errors';
import type { MutationResolvers } from '../../generated/resolvers';
import { readGlobalId, uuidOf, uuidsOf } from '../../ids';
import type { CompanyModel } from '../../models';
import { payload } from '../../payload';
import { orNull } from '../../upstream';

const ENTRY_LISTS = [
  ['ScopeDomain', '/v1/profiles/domains'],
  ['ScopeRange', '/v1/ip-ranges'],
  ['OutOfScopeRule', '/v1/out-of-scope-assets'],
  ['Supplier', '/v1/suppliers'],
  ['SearchTerm', '/v1/external-search-terms'],
] as const;

/** Runs a write that is about a company, and answers with that company. */
async function changeCompany(
  { loaders }: Context,
  companyId: string,
  write: (uuid: string) => Promise<unknown>,
): Promise<{ company: CompanyModel | null }> {
  const uuid = uuidOf('Company', companyId, 'companyId');
  await write(uuid);
  return { company: await loaders.byUuid('/v1/companies', uuid) };
}

function newEntry<Fields>({ companyId, ...fields }: Fields & { companyId?: string }): Omit<
  Fields & { companyId?: string },
  'companyId'
> & {
  company_uuid?: string;
} {
  return { ...fields, company_uuid: uuidOf('Company', companyId, 'companyId') };
}

export const scopeMutations: MutationResolvers = {
  scopeDomainAdd: (_, { input }, context) =>
    payload(context, {}, async () => {
      const body = newEntry(withoutNulls(input));
      return { domain: (await context.api.post('/v1/profiles/domains', { body })).data };
    }),
  scopeDomainMakePrimary: (_, { input }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('ScopeDomain', input.id), body: { is_primary: true } };
      return { domain: (await context.api.put('/v1/profiles/domains/{uuid}', call)).data };
    }),
  scopeDomainVerifyDns: (_, { input }, context) =>
    payload(context, {}, async () => {
      const uuid = uuidOf('ScopeDomain', input.id);
      const { data } = await context.api.post('/v1/profiles/domains/{uuid}/verify-dns', { uuid });
      const domain = await context.loaders.byUuid('/v1/profiles/domains', uuid);
      return { domain, verdict: upper(data.reason), message: data.message };
    }),
  scopeDomainSendLink: (_, { input: { id, email } }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('ScopeDomain', id), body: { email } };
      const { data } = await context.api.post(
        '/v1/profiles/domains/{uuid}/verification-email',
        call,
      );
      return { expiresAt: data.expires_at, isHeld: data.is_held };
    }),
  scopeDomainVerifyEmail: (_, { input }, context) =>
    payload(context, {}, async () => {
      const { data } = await context.api.post('/v1/profiles/domains/verify-email', { body: input });
      const viewer = await orNull(context.viewer(), 401);
      const company = viewer && (await context.loaders.byUuid('/v1/companies', data.company_uuid));
      return { verifiedDomain: data.domain, viewer, company };
    }),
  scopeRangeAdd: (_, { input }, context) =>
    payload(context, {}, async () => {
      const body = newEntry(withoutNulls(input));
      return { range: (await context.api.post('/v1/ip-ranges', { body })).data };
    }),
  scopeRangeAuthorise: (_, { input: { id, note } }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('ScopeRange', id), body: { note } };
      return { range: (await context.api.post('/v1/ip-ranges/{uuid}/authorisation', call)).data };
    }),
  scopeRangeWithdrawAuthorisation: (_, { input }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('ScopeRange', input.id) };
      return { range: (await context.api.delete('/v1/ip-ranges/{uuid}/authorisation', call)).data };
    }),
  outOfScopeRuleAdd: (_, { input }, context) =>
    payload(context, {}, async () => {
      const body = newEntry(withoutNulls(input));
      return { rule: (await context.api.post('/v1/out-of-scope-assets', { body })).data };
    }),
  scopeEntryRemove: (_, { input: { ids } }, context) =>
    payload(context, { deletedIds: [] }, async () => {
      const given = readGlobalId(ids[0] ?? '')?.type;
      const [type, path] = ENTRY_LISTS.find(([name]) => name === given) ?? ENTRY_LISTS[0];
      await context.api.delete(path, { body: { uuids: uuidsOf(type, ids) } });
      return { deletedIds: ids };
    }),
  scopeStepSkip: (_, { input: { companyId, step, isSkipped } }, context) =>
    payload(context, {}, () =>
      changeCompany(context, companyId, (uuid) => {
        if (step === 'DOMAINS') throw new BadInput('step', 'Discovery always needs a domain.');
        const body = { step: lower(step), is_skipped: isSkipped };
        return context.api.put('/v1/companies/{uuid}/configured-scope', { uuid, body });
      }),
    ),
  companyIndustriesChange: (_, { input }, context) =>
    payload(context, {}, () =>
      changeCompany(context, input.companyId, (uuid) => {
        const body = { industry_uuids: uuidsOf('Industry', input.industryIds, 'industryIds') };
        return context.api.put('/v1/companies/{uuid}/industries', { uuid, body });
      }),
    ),
  companyTechnologiesChange: (_, { input }, context) =>
    payload(context, {}, () =>
      changeCompany(context, input.companyId, (uuid) => {
        const body = {
          technology_uuids: uuidsOf('Technology', input.technologyIds, 'technologyIds'),
          names: input.names ?? undefined,
        };
        return context.api.put('/v1/companies/{uuid}/technologies', { uuid, body });
      }),
    ),
};
