import { lower, upper, withoutNulls } from '../../conversions';
import type { paths } from '../../generated/api';
import type {
  DarkWebResultUpdateInput,
  LeakedCredentialUpdateInput,
  MutationResolvers,
} from '../../generated/resolvers';
import { uuidOf } from '../../ids';
import { payload } from '../../payload';
import type { BodyOf } from '../../upstream';

const IS_SAFE = { SAFE: true, UNSAFE: false, PENDING: null };

function credentialBody(
  input: Omit<LeakedCredentialUpdateInput, 'id'>,
): BodyOf<paths['/v1/leaked-credentials/{uuid}']['put']> {
  const given = withoutNulls(input);
  const { email, usernames, names, addresses, vins, passwords, hashes } = given;
  return {
    email,
    usernames,
    names,
    addresses,
    vins,
    passwords,
    hashes,
    azure: given.isAzure,
    status: lower(given.status),
    severity_uuid: lower(given.severity),
    profile_domain_uuid: uuidOf('ScopeDomain', given.domainId, 'domainId'),
    breach_name: given.breachName,
    latest_breach_date: input.breachedAt,
    source_list: given.sources,
    phone_numbers: given.phoneNumbers,
    ip_addresses: given.ipAddresses,
    researcher_comment: given.researcherComment,
  };
}

function resultBody(
  input: Omit<DarkWebResultUpdateInput, 'id'>,
): BodyOf<paths['/v1/dark-web-search-result/{uuid}']['put']> {
  const { status, severity, url, source, sample, searchTermId, researcherComment } =
    withoutNulls(input);
  return {
    url,
    source,
    sample,
    status: lower(status),
    severity_uuid: lower(severity),
    search_term_uuid: uuidOf('SearchTerm', searchTermId, 'searchTermId'),
    researcher_comment: researcherComment,
  };
}

export const leakMutations: MutationResolvers = {
  leakedCredentialCreate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const body = {
        ...credentialBody(input),
        company_uuid: uuidOf('Company', input.companyId ?? undefined, 'companyId'),
        person_uuid: input.personUuid ?? undefined,
        email: input.email,
        status: lower(input.status),
        severity_uuid: lower(input.severity),
      };
      return { risk: (await context.api.post('/v1/leaked-credentials', { body })).data };
    }),
  leakedCredentialUpdate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('Risk', input.id), body: credentialBody(input) };
      return { risk: (await context.api.put('/v1/leaked-credentials/{uuid}', call)).data };
    }),
  darkWebResultCreate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const body = {
        ...resultBody(input),
        company_uuid: uuidOf('Company', input.companyId ?? undefined, 'companyId'),
        search_term_uuid: uuidOf('SearchTerm', input.searchTermId, 'searchTermId'),
        url: input.url,
        status: lower(input.status),
        severity_uuid: lower(input.severity),
      };
      return { risk: (await context.api.post('/v1/dark-web-search-result', { body })).data };
    }),
  darkWebResultUpdate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('Risk', input.id), body: resultBody(input) };
      return { risk: (await context.api.put('/v1/dark-web-search-result/{uuid}', call)).data };
    }),
  darkWebResultMark: (_, { input: { id, safety, note } }, context) =>
    payload(context, {}, async () => {
      const body = { is_safe: IS_SAFE[safety], note: note ?? undefined };
      const path = '/v1/dark-web-search-result/{uuid}/verdict';
      return { risk: (await context.api.put(path, { uuid: uuidOf('Risk', id), body })).data };
    }),
  darkWebResultStepChange: (_, { input: { id, step, isDone } }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('Risk', id), body: { step, is_done: isDone } };
      const path = '/v1/dark-web-search-result/{uuid}/checklist';
      return { risk: (await context.api.put(path, call)).data };
    }),
  riskCleartextReveal: (_, { input: { id, confirmed } }, context) =>
    payload(context, {}, async () => {
      const uuid = uuidOf('Risk', id);
      const path = '/v1/risks/{uuid}/reveal-passwords';
      const { data } = await context.api.post(path, { uuid, body: { confirmed } });
      return { secrets: data.secrets.map((secret) => ({ ...secret, kind: upper(secret.kind) })) };
    }),
};
