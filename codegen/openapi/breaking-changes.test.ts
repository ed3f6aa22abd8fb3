import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { breakingRestChanges } from './breaking-changes';

const text = { type: 'string' };
const integer = { type: 'integer' };
const nullable = (schema) => ({ anyOf: [schema, { type: 'null' }] });
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema) => ({ content: { 'application/json': { schema } } });
const object = (properties, required: string[] = []) => ({ type: 'object', properties, required });

/** A small API, with handles on the parts that a test edits. */
function fixture() {
  const owner = object({ name: text, phone: nullable(text) }, ['name', 'phone']);
  const risk = object(
    {
      score: { type: 'number' },
      status: { type: 'string', enum: ['open', 'fixed'] },
      owner: nullable(ref('Owner')),
      note: text,
      related: { type: 'array', items: ref('Risk') },
      counts: { type: 'object', additionalProperties: integer },
    },
    ['score', 'status'],
  );
  const link = object({ url: text, title: text }, ['url']);
  const body = object(
    {
      name: { type: 'string', minLength: 1, maxLength: 100 },
      weight: { type: 'number' },
      due: nullable(text),
      links: { type: 'array', maxItems: 10, items: ref('Link') },
    },
    ['name'],
  );
  const sort = { name: 'sort', in: 'query', schema: { type: 'string', enum: ['name', 'age'] } };
  const limit = { name: 'limit', in: 'query', schema: { ...integer, maximum: 100 } };
  const rows = object({ data: { type: 'array', items: ref('Risk') } }, ['data']);
  const list = { parameters: [sort, limit], responses: { 200: json(rows) } };
  const create = { requestBody: json(body), responses: { 201: json(text) } };
  const uuid = { name: 'uuid', in: 'path', required: true, schema: text };
  const paths = {
    '/risks': { get: list, post: create },
    '/risks/{uuid}': { delete: { parameters: [uuid], responses: { 204: {} } } },
  };
  const schemas = { Risk: risk, Owner: owner, Link: link };
  const document = { openapi: '3.1.0', paths, components: { schemas } };
  return { document, paths, schemas, list, create, sort, limit, uuid, body, link, risk, owner };
}

function changesAfter(edit) {
  const edited = fixture();
  edit(edited);
  return breakingRestChanges(JSON.stringify(fixture().document), JSON.stringify(edited.document));
}

const ROW = 'GET /risks: response 200.data[]';

/** Each edit, under the sentence that must report it. */
const BREAKING = {
  'DELETE /risks/{uuid} was removed': ({ paths }) => delete paths['/risks/{uuid}'],
  'POST /risks was removed': ({ paths }) => delete paths['/risks'].post,
  'GET /risks: authentication is now required': ({ list }) => (list.security = [{ session: [] }]),
  'GET /risks: query parameter limit was removed': ({ list }) => list.parameters.pop(),
  'GET /risks: query parameter sort is now required': ({ sort }) => (sort.required = true),
  'GET /risks: query parameter company is now required': ({ list }) =>
    list.parameters.push({ name: 'company', in: 'query', required: true, schema: text }),
  'GET /risks: query parameter sort no longer accepts "age"': ({ sort }) => sort.schema.enum.pop(),
  'GET /risks: query parameter limit has a tighter maximum, 50': ({ limit }) =>
    (limit.schema.maximum = 50),
  'GET /risks: query parameter limit has a tighter minimum, 1': ({ limit }) =>
    (limit.schema.minimum = 1),
  'DELETE /risks/{uuid}: path parameter #2 has a tighter format, "uuid"': ({ uuid }) =>
    (uuid.schema = { ...text, format: 'uuid' }),
  'POST /risks: body is now required': ({ create }) => (create.requestBody.required = true),
  'POST /risks: body as application/json was removed': ({ create }) => delete create.requestBody,
  'POST /risks: body.due was removed': ({ body }) => delete body.properties.due,
  'POST /risks: body.team is now required': ({ body }) => {
    body.properties.team = text;
    body.required.push('team');
  },
  'POST /risks: body.links[].title is now required': ({ link }) => link.required.push('title'),
  'POST /risks: body.links[].url has a tighter pattern, "^https:"': ({ link }) =>
    (link.properties.url = { ...text, pattern: '^https:' }),
  'POST /risks: body.name has a tighter maxLength, 99': ({ body }) =>
    (body.properties.name.maxLength = 99),
  'POST /risks: body.name has a tighter minLength, 2': ({ body }) =>
    (body.properties.name.minLength = 2),
  'POST /risks: body.links has a tighter maxItems, 9': ({ body }) =>
    (body.properties.links.maxItems = 9),
  'POST /risks: body.name no longer accepts every string value': ({ body }) =>
    (body.properties.name.enum = ['a']),
  'POST /risks: body.weight no longer accepts every number value': ({ body }) =>
    (body.properties.weight = integer),
  'POST /risks: body.due no longer accepts every null value': ({ body }) =>
    (body.properties.due = text),
  'POST /risks: body (any other property) is no longer accepted': ({ body }) =>
    (body.additionalProperties = false),
  'POST /risks: response 201 was removed': ({ create }) => (create.responses = { 200: json(text) }),
  [`${ROW}.note was removed`]: ({ risk }) => delete risk.properties.note,
  [`${ROW}.status is now optional`]: ({ risk }) => risk.required.pop(),
  [`${ROW}.score may now be of type string`]: ({ risk }) => (risk.properties.score = text),
  [`${ROW}.note may now be of type null`]: ({ risk }) =>
    (risk.properties.note = { type: ['string', 'null'] }),
  [`${ROW}.owner.name may now be of type null`]: ({ owner }) =>
    (owner.properties.name = nullable(text)),
  [`${ROW}.owner.phone was removed`]: ({ owner }) => delete owner.properties.phone,
  [`${ROW}.counts (any other property) may now be of type number`]: ({ risk }) =>
    (risk.properties.counts.additionalProperties = { type: 'number' }),
};

const HARMLESS = {
  'a new path': ({ paths, list }) => (paths['/assets'] = { get: list }),
  'a new method': ({ paths, create }) => (paths['/risks'].put = create),
  'a new optional parameter': ({ list }) => list.parameters.push({ name: 'q', in: 'query' }),
  'a new request enum value': ({ sort }) => sort.schema.enum.push('score'),
  'an enum opened to any text': ({ sort }) => delete sort.schema.enum,
  'an enum rewritten as a union': ({ sort }) =>
    (sort.schema = { anyOf: [{ const: 'age' }, { const: 'name' }] }),
  'a looser bound': ({ limit }) => (limit.schema.maximum = 1000),
  'a wider request type': ({ limit }) => (limit.schema = nullable({ type: 'number' })),
  'a new optional body property': ({ body }) => (body.properties.team = text),
  'a body property made optional': ({ body }) => body.required.pop(),
  'a new status': ({ create }) => (create.responses[202] = json(text)),
  'a new response property': ({ risk }) => {
    risk.properties.age = integer;
    risk.required.push('age');
  },
  'a new response enum value': ({ risk }) => risk.properties.status.enum.push('ignored'),
  'a response property that is never null now': ({ owner }) => (owner.properties.phone = text),
  'a reference written out': ({ risk, owner }) => (risk.properties.owner = nullable(owner)),
  'a schema extended with allOf': ({ schemas, owner }) =>
    (schemas.Owner = { allOf: [owner, object({ email: text })] }),
  'a renamed path parameter': ({ paths, uuid }) => {
    paths['/risks/{id}'] = paths['/risks/{uuid}'];
    delete paths['/risks/{uuid}'];
    uuid.name = 'id';
  },
};

describe('breaking changes to a REST API', () => {
  it.each(Object.keys(BREAKING))('reports: %s', (sentence) => {
    expect(changesAfter(BREAKING[sentence])).toEqual([sentence]);
  });

  it.each(Object.keys(HARMLESS))('passes %s', (name) => {
    expect(changesAfter(HARMLESS[name])).toEqual([]);
  });

  it('refuses a reference that leads nowhere', () => {
    expect(() => changesAfter(({ schemas }) => delete schemas.Owner)).toThrow('schemas/Owner');
  });

  it("follows Parapet's own document down to a shared schema", () => {
    const published = readFileSync(new URL('../../openapi.json', import.meta.url), 'utf8');
    expect(breakingRestChanges(published, published)).toEqual([]);
    const edited = JSON.parse(published);
    delete edited.components.schemas.Tag.properties.name;
    expect(breakingRestChanges(published, JSON.stringify(edited))).toContain(
      'GET /v1/tags: response 200.data[].name was removed',
    );
  });
});
