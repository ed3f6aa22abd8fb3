import { z } from 'zod';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, noContent, uuid } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { getTerm, getTermsInfo, listTerms } from './queries';
import { term, termListQuery, termPublish, termsInfo } from './schemas';
import { acceptTerms, exemptCompany, publishTerm, withdrawTerm } from './service';

export const termRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/terms',
    summary: 'List the terms and policies that the operator has published',
    access: 'signedIn',
    query: termListQuery,
    response: listOf(term),
    handle: (scope, { query }) => listTerms(scope, query),
  }),
  route({
    method: 'POST',
    path: '/v1/terms',
    summary: 'Publish a document, or its next version. Staff only',
    access: 'appDocuments:create',
    status: 201,
    body: termPublish,
    response: item(term),
    handle: async (scope, { body }) => ({ data: await publishTerm(scope, body) }),
  }),
  route({
    method: 'GET',
    path: '/v1/terms/:uuid',
    summary: 'Read a published version of a document',
    access: 'signedIn',
    params: byUuid,
    response: item(term),
    handle: async (scope, { params }) => ({ data: await getTerm(scope, params.uuid) }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/terms/:uuid',
    summary: 'Withdraw a document. Its versions and acceptances are kept. Staff only',
    access: 'appDocuments:create',
    status: 204,
    params: byUuid,
    response: noContent,
    handle: (scope, { params }) => withdrawTerm(scope, params.uuid).then(() => undefined),
  }),
  route({
    method: 'POST',
    path: '/v1/terms/accept',
    summary: 'Accept all that is due, for your own company',
    access: 'signedIn',
    inPerson: true,
    body: z.object({ term_uuids: z.array(uuid).max(1000) }),
    response: item(termsInfo),
    handle: async (scope, { body }) => ({
      data: await getTermsInfo(scope, await acceptTerms(scope, body.term_uuids)),
    }),
  }),
  route({
    method: 'GET',
    path: '/v1/companies/:uuid/terms-info',
    summary: 'Read who accepted which versions for a company',
    access: 'signedIn',
    params: byUuid,
    response: item(termsInfo),
    handle: async (scope, { params }) => ({ data: await getTermsInfo(scope, params.uuid) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/companies/:uuid/terms-info',
    summary: 'Exempt a company from the terms, as when it has a contract of its own. Staff only',
    access: 'companies:disableTerms',
    params: byUuid,
    body: z.object({ terms_disabled: z.boolean() }),
    response: item(termsInfo),
    async handle(scope, { params, body }) {
      await exemptCompany(scope, params.uuid, body.terms_disabled);
      return { data: await getTermsInfo(scope, params.uuid) };
    },
  }),
  batchRoute({
    name: 'company-terms',
    summary: 'Read who accepted which versions for each company',
    access: 'signedIn',
    query: {},
    result: termsInfo,
    load: getTermsInfo,
  }),
];
