import { randomUUID } from 'node:crypto';
import {
  buildClientSchema,
  getIntrospectionQuery,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  parse,
  typeFromAST,
} from 'graphql';
import { auditServer } from 'graphql-http';
import { expect, inject, it, onTestFinished } from 'vitest';
import { persistedQueries } from '../../codegen/persisted-queries';
import { globalId } from '../../gateway/ids';
import { Client } from '../harness/client';
import { createDatabase } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startTestServer } from '../harness/server';
import { rowsOf } from './support/accounts';
import { termsOf } from './support/furnishings/all';
import { dataOf, graphOf } from './support/replies';

const PUBLIC_FIELDS = [
  'viewer',
  'scopeDomainVerifyEmail',
  'sessionCreate',
  'sessionDelete',
  'setupComplete',
  'supportRequestCreate',
  ...['offer', 'offerAccept', 'offerDecline'],
  ...['isMfaChallengePending', 'sessionChallengeAnswer', 'signInProviders', 'signOnStart'],
  ...['passwordReset', 'passwordResetRequest', 'invitation', 'invitationAccept'],
  ...[
    'captchaChallenge',
    'isRegistrationLinkValid',
    'registrationComplete',
    'registrationRequestCreate',
  ],
];

/** The Node type that an ID input names, where the mutation's noun does not say. */
const ID_TYPES = {
  ...termsOf('idTypes'),
  typeId: 'RiskType',
  riskId: 'Risk',
  vulnerability: 'Risk',
  dark: 'Risk',
  leaked: 'Risk',
  intelligence: 'Risk',
  companyId: 'Company',
  industryIds: 'Industry',
  technologyIds: 'Technology',
  scopeEntry: 'ScopeDomain',
  companyPurge: 'ArchivedCompany',
  companyRenew: 'ArchivedCompany',
  data: 'Company',
  licence: 'Company',
  price: 'PriceItem',
  upgrade: 'UpgradeRequest',
};

/** Some value that fits the input type, with only what is required. */
function sampleOf(input, name: string, noun: string, idCount = 1) {
  const type = getNullableType(input);
  if (isListType(type))
    return Array(name === 'ids' ? idCount : 1).fill(sampleOf(type.ofType, name, noun));
  if (isEnumType(type)) return type.getValues().at(-1).name;
  if (isInputObjectType(type)) {
    const required = Object.values(type.getFields()).filter((field) => isNonNullType(field.type));
    return Object.fromEntries(
      required.map((f) => [f.name, sampleOf(f.type, f.name, noun, idCount)]),
    );
  }
  const nodeType = ID_TYPES[name] ?? ID_TYPES[noun] ?? noun[0].toUpperCase() + noun.slice(1);
  const id = globalId(nodeType, randomUUID());
  return {
    ID: id,
    UUID: randomUUID(),
    String: 'text',
    Int: 1,
    Boolean: true,
    Date: '2026-01-01',
    DateTime: '2026-01-01T00:00:00Z',
    Decimal: '1',
    Float: 1,
  }[type.name];
}

// None of this depends on the database, so one engine is enough.
describeDemo(
  "the gateway's guards",
  (demo) => {
    it('answers anonymous callers with 401 on every root field but the public ones', async () => {
      const anonymous = new Client(demo.url);
      await anonymous.get('/sanctum/csrf-cookie');
      expect(await anonymous.graphql('{ viewer { email } }')).toEqual({
        status: 200,
        data: { viewer: null },
        extensions: { upstreamCalls: 1 },
      });
      const schema = buildClientSchema(await graphOf(demo.staff, getIntrospectionQuery()));
      const roots = { query: schema.getQueryType(), mutation: schema.getMutationType() };
      for (const [operation, root] of Object.entries(roots)) {
        for (const { name, args } of Object.values(root.getFields())) {
          if (PUBLIC_FIELDS.includes(name)) continue;
          const required = args.filter(({ type }) => isNonNullType(type));
          const list = (write) => (required.length > 0 ? `(${required.map(write)})` : '');
          const noun =
            /^(scope[A-Z][a-z]+|outOfScopeRule|appDocumentCategory|brandImage|integrationDelivery|lookAlike|leadForm|reportSchedule|companyPurge|companyRenew|[a-z]+)/.exec(
              name,
            )[0];
          const { status, errors } = await anonymous.graphql(
            `${operation} ${list((arg) => `$${arg.name}: ${arg.type}`)} {
              ${name} ${list((arg) => `${arg.name}: $${arg.name}`)} { __typename } }`,
            Object.fromEntries(
              required.map((arg) => [arg.name, sampleOf(arg.type, arg.name, noun)]),
            ),
          );
          expect
            .soft([status, errors?.[0].extensions.code], name)
            .toEqual([401, 'UNAUTHENTICATED']);
        }
      }
    });

    const nested = (levels: number) =>
      `${'organisation { masterCompany { '.repeat(levels)} name ${'} } '.repeat(levels)}`;
    const aliases = Array.from({ length: 31 }, (_, index) => `a${index}: viewer { email }`);
    const wide = 'risks(first: $first) { nodes { history(first: $first) { nodes { subject } } } }';
    it.each([
      ['QUERY_TOO_DEEP', `{ viewer { company { ${nested(6)} } } }`],
      [
        'QUERY_TOO_DEEP',
        `{ viewer { company { ...Deep } } } fragment Deep on Company { ${nested(6)} }`,
      ],
      ['TOO_MANY_ALIASES', `{ ${aliases.join(' ')} }`],
      ['TOO_MANY_DIRECTIVES', `{ viewer { ${'email @skip(if: false) '.repeat(51)} } }`],
      ['QUERY_TOO_LONG', `{ viewer { ${'email '.repeat(5001)} } }`],
      ['QUERY_TOO_COSTLY', `query ($first: Int) { ${wide} }`],
      ['QUERY_TOO_COSTLY', `query ($first: Int) { ...Wide } fragment Wide on Query { ${wide} }`],
      [
        'QUERY_TOO_COSTLY',
        `{ riskBoard { columns { cards(first: 1000) { nodes { ${'name '.repeat(60)} } } } } }`,
      ],
      [
        'QUERY_TOO_COSTLY',
        `{ assets(first: 1000) { nodes { ${'chain { to { '.repeat(3)} value ${'} } '.repeat(3)} } } }`,
      ],
    ])('refuses query %# as %s before any upstream call', async (code, query) => {
      const reply = await demo.acmeAdmin.graphql(query, { first: 1000 });
      expect(reply.errors).toMatchObject([{ extensions: { code, limit: expect.any(Number) } }]);
      expect(reply.errors[0].message).toContain(String(reply.errors[0].extensions.limit));
      expect(reply.extensions.upstreamCalls).toBe(0);
      expect(reply.data).toBeUndefined();
    });

    it('counts a bulk mutation once for each id of its input', async () => {
      const send = (count: number) =>
        demo.acmeAdmin.graphql(
          `mutation ($ids: [ID!]!) {
            riskStatusChange(input: { ids: $ids, status: OPEN }) {
              risks { comments(first: 500) { totalCount } }
            }
          }`,
          { ids: Array.from({ length: count }, () => globalId('Risk', randomUUID())) },
        );
      expect((await send(1)).errors).toBeUndefined();
      expect(await send(1000)).toMatchObject({
        errors: [{ extensions: { code: 'QUERY_TOO_COSTLY', actual: 1 + 1000 * 502 } }],
        extensions: { upstreamCalls: 0 },
      });
    });

    it('lets no other origin read its answers', async () => {
      const origin = 'https://other.example';
      const replies = [
        await demo.acmeAdmin.send(
          'POST',
          '/graphql',
          { query: '{ viewer { email } }' },
          { origin },
        ),
        await demo.acmeAdmin.send('GET', '/v1/users/me', undefined, { origin }),
        await demo.acmeAdmin.send('OPTIONS', '/graphql', undefined, {
          origin,
          'access-control-request-method': 'POST',
        }),
      ];
      const names = replies.flatMap(({ headers }) => [...headers.keys()]);
      expect(names.filter((name) => name.startsWith('access-control'))).toEqual([]);
    });

    it('serves GraphiQL in one page that names no file on another host', async () => {
      const page = await new Client(demo.url).send('GET', '/graphql', undefined, {
        accept: 'text/html',
      });
      expect(page.text).toContain('Parapet GraphiQL');
      const markup = page.text.replace(/(<script[^>]*>).*?<\/script>/gs, '$1');
      expect(markup.match(/(src=|href=|url\(|@import )["']?(https?:)?\/\/[^"')]*/g)).toBeNull();
    });

    it('masks a failure inside the API', async () => {
      await rowsOf(demo, 'alter table tags rename to mislaid_tags');
      onTestFinished(() => rowsOf(demo, 'alter table mislaid_tags rename to tags'));
      const reply = await demo.acmeAdmin.graphql('{ tags { totalCount } viewer { email } }');
      expect(reply.data).toEqual({ tags: null, viewer: { email: 'admin@acme.example' } });
      expect(reply.errors).toMatchObject([{ message: 'Oops, something went wrong' }]);
      expect(reply.errors[0].extensions).toEqual({ code: 'INTERNAL_SERVER_ERROR' });
    });

    it('passes every audit of GraphQL over HTTP', async () => {
      const results = await auditServer({ url: `${demo.url}/graphql` });
      expect(results.length).toBeGreaterThan(50);
      expect(results.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
    });

    it('refuses a large body with the number, as a GraphQL error', async () => {
      const { status, errors } = await demo.acmeAdmin.graphql('{ viewer { email } }', {
        padding: 'x'.repeat(1024 * 1024),
      });
      expect([status, errors[0].extensions]).toMatchObject([
        413,
        { code: 'BODY_TOO_LARGE', limit: 1024 * 1024 },
      ]);
    });

    it("leaves room for each of the web app's operations, at its largest page", async () => {
      const schema = buildClientSchema(await graphOf(demo.staff, getIntrospectionQuery()));
      const anonymous = new Client(demo.url);
      const texts = Object.values(persistedQueries('web/__generated__'));
      expect(texts.length).toBeGreaterThan(200);
      for (const text of texts) {
        const [{ name, variableDefinitions }] = parse(text).definitions;
        const variables = Object.fromEntries(
          variableDefinitions.flatMap(({ variable, type }) => {
            const [key, input] = [variable.name.value, typeFromAST(schema, type)];
            if (key === 'first') return [[key, 1000]];
            return isNonNullType(input) ? [[key, sampleOf(input, key, 'risk', 1000)]] : [];
          }),
        );
        const { errors = [] } = await anonymous.graphql(text, variables);
        expect
          .soft(
            errors.filter(({ extensions }) => extensions?.limit),
            name.value,
          )
          .toEqual([]);
      }
    });

    it('works on its own through API_URL, keeps a download’s headers, and gives a coded error when the API is gone', async () => {
      const database = await createDatabase('pglite', inject('demoDatabases').pglite);
      const api = await startTestServer(database.variables);
      const gateway = await startTestServer(
        { ...database.variables, API_URL: api.url },
        { role: 'gateway' },
      );
      onTestFinished(() => gateway.stop().finally(database.drop));
      const client = await Client.signedIn(gateway.url, 'admin@acme.example');
      const file = await dataOf(
        client.upload(
          '/v1/media',
          'Notes',
          { resource: 'company', resource_uuid: (await client.read('/v1/users/me')).company_uuid },
          'notes.txt',
        ),
      );
      const download = await client.get(file.url);
      expect(download.text).toBe('Notes');
      expect(Object.fromEntries(download.headers)).toMatchObject({
        'content-security-policy': "default-src 'none'; sandbox",
        'cross-origin-resource-policy': 'same-origin',
        'x-content-type-options': 'nosniff',
      });
      const served = await client.graphql('{ viewer { email } }').finally(api.stop);
      expect(served.data).toEqual({ viewer: { email: 'admin@acme.example' } });

      for (const query of ['{ viewer { email } }', 'mutation { sessionDelete { __typename } }']) {
        const { errors } = await client.graphql(query);
        expect(errors).toMatchObject([{ extensions: { code: 'UPSTREAM_UNAVAILABLE' } }]);
        expect(JSON.stringify(errors)).not.toContain('127.0.0.1');
      }
    });
  },
  ['pglite'],
);
