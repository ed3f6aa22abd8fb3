import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { found } from '../../platform/errors';
import { byUuid, item, uuid } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { getRisk, listFullRisks } from '../risks/queries';
import { riskListQuery, type FullRisk } from '../risks/schemas';
import type { Kind } from '../risks/tables';
import { triageRoutes } from '../risks/triage-routes';
import { revealSecrets } from './cleartext';
import { createCredential, updateCredential } from './credential-entry';
import { presentCredentials, presentResults } from './presentation';
import { createResult, judgeResult, tickStep, updateResult } from './result-entry';
import {
  credentialFields,
  darkWebResult,
  leakedCredential,
  resultFields,
  revelation,
} from './schemas';

interface Collection<Row> {
  path: string;
  noun: string;
  kind: Kind;
  row: z.ZodType<Row>;
  present(scope: Scope, risks: readonly FullRisk[]): Promise<Row[]>;
}

const CREDENTIALS = {
  path: 'leaked-credentials',
  noun: 'leaked credential',
  kind: 'Leaked Credential',
  row: leakedCredential,
  present: presentCredentials,
} as const;

const RESULTS = {
  path: 'dark-web-search-result',
  noun: 'dark web search result',
  kind: 'Dark Web Search Result',
  row: darkWebResult,
  present: presentResults,
} as const;

async function load<Row>(
  scope: Scope,
  collection: Collection<Row>,
  riskUuid: string,
): Promise<{ data: Row }> {
  const [row] = await collection.present(scope, [await getRisk(scope, riskUuid, collection.kind)]);
  return { data: found(row, collection.kind) };
}

function collectionRoutes<Row>(collection: Collection<Row>): Route[] {
  const { path, noun, kind, row } = collection;
  return [
    route({
      method: 'GET',
      path: `/v1/${path}`,
      summary: `List ${noun}s`,
      access: 'risks:viewAny',
      query: riskListQuery,
      response: listOf(row),
      async handle(scope, { query }) {
        const { data, meta } = await listFullRisks(scope, { ...query, riskable_type: kind });
        return { data: await collection.present(scope, data), meta };
      },
    }),
    route({
      method: 'GET',
      path: `/v1/${path}/:uuid`,
      summary: `Read a ${noun}`,
      access: 'risks:view',
      params: byUuid,
      response: item(row),
      handle: (scope, { params }) => load(scope, collection, params.uuid),
    }),
    ...triageRoutes({ resource: 'risks', path, kind }),
  ];
}

export const leakRoutes: Route[] = [
  ...collectionRoutes(CREDENTIALS),
  route({
    method: 'POST',
    path: '/v1/leaked-credentials',
    summary: 'Create a leaked credential',
    access: 'risks:create',
    status: 201,
    body: credentialFields.extend({ person_uuid: uuid.optional() }),
    response: item(leakedCredential),
    handle: async (scope, { body }) =>
      load(scope, CREDENTIALS, await createCredential(scope, body)),
  }),
  route({
    method: 'PUT',
    path: '/v1/leaked-credentials/:uuid',
    summary: 'Change a leaked credential',
    access: 'risks:update',
    params: byUuid,
    body: credentialFields.omit({ company_uuid: true }).partial(),
    response: item(leakedCredential),
    async handle(scope, { params, body }) {
      await updateCredential(scope, params.uuid, body);
      return load(scope, CREDENTIALS, params.uuid);
    },
  }),
  ...collectionRoutes(RESULTS),
  route({
    method: 'POST',
    path: '/v1/dark-web-search-result',
    summary: 'Create a dark web search result',
    access: 'risks:create',
    status: 201,
    body: resultFields,
    response: item(darkWebResult),
    handle: async (scope, { body }) => load(scope, RESULTS, await createResult(scope, body)),
  }),
  route({
    method: 'PUT',
    path: '/v1/dark-web-search-result/:uuid',
    summary: 'Change a dark web search result',
    access: 'risks:update',
    params: byUuid,
    body: resultFields.omit({ company_uuid: true, vip_profile_uuid: true }).partial(),
    response: item(darkWebResult),
    async handle(scope, { params, body }) {
      await updateResult(scope, params.uuid, body);
      return load(scope, RESULTS, params.uuid);
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/dark-web-search-result/:uuid/verdict',
    summary: 'Mark a result safe or unsafe, or withdraw the mark with null',
    access: 'risks:updateStatus',
    params: byUuid,
    body: z.strictObject({
      is_safe: z.boolean().nullable(),
      note: z.string().trim().max(1000).optional(),
    }),
    response: item(darkWebResult),
    async handle(scope, { params, body }) {
      await judgeResult(scope, params.uuid, body);
      return load(scope, RESULTS, params.uuid);
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/dark-web-search-result/:uuid/checklist',
    summary: "Tick or untick a step of a stealer log's checklist",
    access: 'risks:updateStatus',
    params: byUuid,
    body: z.strictObject({ step: z.string().max(2048), is_done: z.boolean() }),
    response: item(darkWebResult),
    async handle(scope, { params, body }) {
      await tickStep(scope, params.uuid, body);
      return load(scope, RESULTS, params.uuid);
    },
  }),
  route({
    method: 'POST',
    path: '/v1/risks/:uuid/reveal-passwords',
    summary: "Reveal a risk's passwords and hashes. Each call is audited",
    access: 'cleartext:view',
    inPerson: true,
    throttle: 30,
    params: byUuid,
    body: z.strictObject({
      confirmed: z
        .boolean()
        .refine((isTicked) => isTicked, 'Confirm that you are authorised to see this data.'),
    }),
    response: item(revelation),
    handle: async (scope, { params }) => ({ data: await revealSecrets(scope, params.uuid) }),
  }),
];
