import { randomUUID } from 'node:crypto';
import { beforeAll, expect, it, vi } from 'vitest';
import { globalId } from '../../gateway/ids';
import { Client } from '../harness/client';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { rowsOf } from './support/accounts';
import { FURNISHING_VARIABLES } from './support/furnished-scope';
import { furnish, furnishedTenant, type Tenant } from './support/furnished-tenant';
import { FURNISHINGS } from './support/furnishings/all';
import { furnishSales } from './support/furnishings/commerce';
import { operationsOf, type Operation } from './support/operations';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { scansEnded } from './support/scans';
import { sendOperation, slotsOf, type Slot } from './support/sweep-requests';
import { tenantRows } from './support/tenant-rows';

const PUBLIC = [
  'GET /sanctum/csrf-cookie',
  'GET /v1/auth/providers',
  'GET /v1/auth/{provider}/callback',
  'GET /v1/captcha',
  'GET /v1/forms/{key}',
  'GET /v1/forms/{key}/captcha',
  'GET /v1/invitations/verify',
  'GET /v1/offer',
  'GET /v1/offer/print',
  'GET /v1/organisation-images/{uuid}',
  'GET /v1/registration/verify',
  'POST /v1/auth/{provider}',
  'POST /v1/forms/{key}/submissions',
  'POST /v1/invitations/accept',
  'POST /v1/login',
  'POST /v1/logout',
  'POST /v1/oauth/token',
  'POST /v1/offer/accept',
  'POST /v1/offer/decline',
  'POST /v1/password-reset-request',
  'POST /v1/password-reset/{code}',
  'POST /v1/profiles/domains/verify-email',
  'POST /v1/registration',
  'POST /v1/registration-requests',
  'POST /v1/setup',
  'POST /v1/support-requests',
  'POST /v1/two-factor-challenge',
];

/** These need a secret or a provider, or would change who the sweep is. Suites of their own show them succeeding. */
const SIGNING_IN =
  /^\w+ \/v1\/(user\/|users\/me\/(gravatar|.*password)|impersonate|sign-in-providers\/|sessions\/)/;

/** These would take away the demo that the sweep stands on. Their own suite shows them succeeding. */
const REMAKING_DEMO = /^(DELETE \/v1\/demo-accounts|POST \/v1\/demo-accounts\/)/;

/** These belong to no company, so naming one reveals nothing. */
const SHARED_KINDS = [
  'breach',
  'check',
  'plugin',
  'source',
  'industry',
  'liveSearch',
  'mail',
  'newsFeed',
  'riskType',
  ...FURNISHINGS.flatMap(({ sharedKinds = [] }) => sharedKinds),
];

/** No row of a tenant's own is valid here: only staff manage accounts, and nobody sells to themselves. */
const NEVER_VALID = ['body.account_manager_uuid', 'body.child_company_uuid'];

/** Only a partner can do these. */
const SELLING = /^(POST|PUT) \/v1\/(lead|quotes(?!\/(line-items|pricing)))/;

/** What an organisation changes without a grant: itself, a member's licence, and its request for access. */
const MANAGING = /^(POST|PUT) \S*(\/organisations\/|license-blocks|license-addons)/;

/** These refuse a customer before they look for the row, so with 403 and not 404. */
const STAFF_ONLY = /\/authorisation$|^\/v1\/(review-queue|support-requests\/)/;

/** A reply without what moves on by itself: a login's last use, the time of a usage export or a PDF, a bundle's id, and cursors, with any write in the installation. */
function textOf({ text }) {
  if (text.startsWith('{"type":"bundle"')) return text.replace(/bundle--[\w-]+/, '');
  if (text.startsWith('%PDF')) return text.replace(/^\(D:\d+Z\)$|^\/ID .*/gm, '');
  if (text.includes(',As Of,')) return text.replace(/[\dT:.-]+Z(?=,[\da-f-]{36}\r?$)/gm, '');
  // A group's members come in no order.
  const ordered = text.replace(/(?<="uuids":\[)[^\]]+/g, (list) => list.split(',').sort().join());
  return ordered.replace(
    /("next_cursor":"|"last_seen_at":"(?=[^"]*","expires_at)|^id: )[\w.:-]+/gm,
    '$1',
  );
}

type Values = Tenant['values'];

/**
 * The ways to point an operation at a target: with all that it requires; with that and each
 * optional reference; and with one reference alone, or last in a list, among the caller's own.
 */
function aimsOf(operation: Operation) {
  const references = slotsOf(operation).filter(({ kind }) => kind);
  const aim = (name: string, aimed: Slot[], isMixed = false) => ({
    name: `${operation.label} ${name}`,
    aimed,
    isMixed,
    send: (client: Client, target: Values, own: Values) =>
      sendOperation(client, operation, (slot) => {
        const isAimed = aimed.some(({ at }) => at === slot.at);
        if (isAimed) return isMixed ? [own[slot.kind], target[slot.kind]] : [target[slot.kind]];
        return slot.isRequired ? [own[slot.kind]] : undefined;
      }),
  });
  const required = references.filter(({ isRequired }) => isRequired);
  return [
    aim('as required', required),
    ...references.flatMap((slot) => [
      ...(slot.isRequired ? [] : [aim(`with ${slot.at}`, [...required, slot])]),
      ...(required.some((other) => other !== slot) ? [aim(`only ${slot.at}`, [slot])] : []),
      ...(slot.isList ? [aim(`mixed ${slot.at}`, [slot], true)] : []),
    ]),
  ];
}

/** So many refusals in a row mean that the owner itself is gone. */
const GIVE_UP_AFTER = 40;

// Each sweep is a few thousand requests.
vi.setConfig({ testTimeout: 1_800_000 });

describeDemo(
  'tenancy sweep',
  (demo) => {
    let operations: Operation[];
    let nodeTypes: string[];
    let partner: Tenant, customer: Tenant, stranger: Tenant;

    beforeAll(async () => {
      operations = (await operationsOf(demo.staff)).filter(({ label }) => !PUBLIC.includes(label));
      const node = await graphOf(demo.staff, '{ __type(name: "Node") { possibleTypes { name } } }');
      nodeTypes = node.__type.possibleTypes.map(({ name }) => name);
      partner = await furnishedTenant(demo, { license: 'partner' });
      customer = await furnishedTenant(demo, { organisation_uuid: partner.values.organisation });
      stranger = await furnishedTenant(demo, { license: 'enterprise' });
    });

    const shareWithPartner = (granted: boolean) =>
      dataOf(
        customer.admin.put(`/v1/companies/${customer.values.company}/data-access`, { granted }),
      );

    const kindOfNode = (type: string) => type[0].toLowerCase() + type.slice(1);

    async function readNode(client: Client, type: string, { values }: Tenant) {
      const uuid = values[kindOfNode(type)];
      if (!uuid) throw new Error(`The furnished tenant has no ${type}.`);
      const query = 'query ($id: ID!) { node(id: $id) { __typename } }';
      return (await graphOf(client, query, { id: globalId(type, uuid) })).node;
    }

    /** Counts and scores have no mark to look for, but they would move when the victim grows. */
    async function expectBlindToGrowth(caller: Tenant, victim: Tenant) {
      const readEverything = async () => {
        const replies = {};
        for (const operation of operations.filter(({ method }) => method === 'GET')) {
          for (const { name, send } of aimsOf(operation)) {
            replies[name] = textOf(await send(caller.admin, victim.values, caller.values));
          }
          if (operation.inputs.query.properties.all_companies && !operation.path.includes('{')) {
            const address = `${operation.path}?all_companies=true`;
            replies[address] = textOf(await caller.admin.get(address));
          }
        }
        return replies;
      };
      await scansEnded(demo);
      const before = await readEverything();
      await furnish(demo, { admin: victim.admin, ...victim.values });
      expect(await readEverything()).toEqual(before);
    }

    /** `knownKinds` are what the two tenants' relation lets the caller know by name. */
    async function expectSealed(caller: Tenant, victim: Tenant, knownKinds: string[] = []) {
      await expectBlindToGrowth(caller, victim);
      const before = await tenantRows(demo, victim.values.company);
      const openKinds = [...SHARED_KINDS, ...knownKinds];
      const isRelated = knownKinds.length > 0;
      const brand = Object.values(before.organisations[0].images);
      const known = isRelated
        ? [victim.name, victim.values.company, victim.values.organisation, ...brand]
        : [];
      const secrets = [victim.name, victim.values.mark]
        .concat(Object.values(before).flatMap((rows) => rows.flatMap(({ uuid }) => uuid ?? [])))
        .filter((secret) => !known.includes(secret));
      // Rows that do not exist: the victim's must get the very same answers.
      const ghost = Object.fromEntries(
        Object.entries(victim.values).map(([kind, value]) => [
          kind,
          openKinds.includes(kind) ? value : randomUUID(),
        ]),
      );

      const sweep = async (operation: Operation) => {
        for (const { name, aimed, send } of aimsOf(operation)) {
          const reply = await send(caller.admin, victim.values, caller.values);
          // What a write has set going for the caller would differ between the two replies.
          if (operation.method !== 'GET' && reply.status < 300) await scansEnded(demo);
          const sent = aimed.map(({ kind }) => victim.values[kind]);
          const leaked = secrets.filter(
            (text) => reply.text.includes(text) && !sent.includes(text),
          );
          expect.soft(leaked, name).toEqual([]);
          expect.soft(reply.status, `${name}: ${reply.text}`).toBeLessThan(500);

          const hidden = aimed.filter(({ kind }) => !openKinds.includes(kind));
          if (hidden.length === 0) continue;
          const isRefusedUnread =
            STAFF_ONLY.test(operation.path) || reply.body?.code === 'DATA_RESTRICTED';
          if (hidden.some(({ at }) => at.startsWith('path.')) && !isRefusedUnread)
            expect.soft(reply.status, name).toBe(404);
          const control = await send(caller.admin, ghost, caller.values);
          expect.soft(reply.status, name).toBe(control.status);
          if (operation.method !== 'GET' && reply.status < 300) {
            await scansEnded(demo);
            continue;
          }
          const asVictim = (text: string, { kind }: Slot) =>
            text.replaceAll(ghost[kind], victim.values[kind]);
          expect.soft(textOf(reply), name).toBe(hidden.reduce(asVictim, textOf(control)));
        }
      };
      const managing = operations.filter(
        ({ label }) => knownKinds.includes('company') && MANAGING.test(label),
      );
      for (const operation of operations) if (!managing.includes(operation)) await sweep(operation);
      for (const type of nodeTypes.filter((name) => !openKinds.includes(kindOfNode(name)))) {
        expect.soft(await readNode(caller.admin, type, victim), type).toBeNull();
      }
      expect(await tenantRows(demo, victim.values.company)).toEqual(before);
      for (const operation of managing) await sweep(operation);
    }

    it("builds requests that succeed for the rows' own admin, or for staff", async () => {
      const limits = { company_limit: 999 };
      const seller = await furnishedTenant(demo, { license: 'partner', license_limits: limits });
      const { company: master, organisation } = seller.values;
      await dataOf(
        demo.staff.put('/v1/license-blocks', { company_uuid: master, block_count: 999 }),
      );
      const newOwner = async () => {
        const member = await furnishedTenant(demo, { organisation_uuid: organisation });
        const path = `/v1/organisations/${organisation}/companies/${member.values.company}`;
        await dataOf(seller.admin.post(`${path}/access-requests`));
        return member;
      };
      /** Gives why it was refused, if it was. */
      const attempt = async (owner: Tenant, { name, send }) => {
        const isSelling = SELLING.test(name);
        if (isSelling) Object.assign(seller.values, await furnishSales(demo, master, 'swept'));
        const { admin, values } = isSelling ? seller : owner;
        let reply = await send(admin, values, values);
        if (reply.status >= 300) reply = await send(demo.staff, values, values);
        // A valid filter may leave the named group empty, which is refused only after validation.
        if (name.includes('body.filter.') && reply.body?.code === 'COUNT_CHANGED') return;
        return reply.status < 300 ? undefined : `${name}: ${reply.status} ${reply.text}`;
      };
      let waiting = operations.flatMap(aimsOf).filter(({ name, aimed, isMixed }) => {
        const isLeftOut = SIGNING_IN.test(name) || REMAKING_DEMO.test(name) || isMixed;
        return !isLeftOut && !aimed.some(({ at }) => NEVER_VALID.includes(at));
      });
      // A request may delete or move what a later one names, which then waits for the next owner.
      while (waiting.length > 0) {
        const owner = await newOwner();
        const refused = [];
        let [isUntouched, inARow] = [true, 0];
        for (const aim of waiting) {
          const refusal = inARow < GIVE_UP_AFTER ? await attempt(owner, aim) : 'not tried';
          if (refusal && isUntouched) expect.soft(refusal).toBeUndefined();
          else if (refusal) refused.push(aim);
          inARow = refusal && !isUntouched ? inARow + 1 : 0;
          isUntouched &&= Boolean(refusal);
        }
        waiting = refused;
      }
    });

    it('seals a customer from its partner, which has no grant', async () => {
      await expectSealed(partner, customer, ['company', 'organisation']);
      const restricted = partner.admin.get(`/v1/risks?company_uuid=${customer.values.company}`);
      expect(await outcomeOf(restricted)).toBe('403 DATA_RESTRICTED');
    });

    it('has a victim row in every tenant table and of every Node type', async () => {
      await shareWithPartner(true);
      const rows = await tenantRows(demo, customer.values.company);
      expect(Object.keys(rows).filter((table) => rows[table].length === 0)).toEqual([]);
      for (const type of nodeTypes) {
        const reader = SHARED_KINDS.includes(kindOfNode(type)) ? demo.staff : customer.admin;
        expect(await readNode(reader, type, customer)).toEqual({ __typename: type });
      }
    });

    it("seals a company from another company's admin", async () => {
      await expectSealed(stranger, customer);
    });

    it('seals a partner from a customer that it serves', async () => {
      // A company's trail names whoever changed its licence or asked for access, as the first sweep did.
      await rowsOf(demo, 'delete from audit_log where company_uuid = $1 and user_uuid = $2', [
        customer.values.company,
        partner.values.user,
      ]);
      await expectSealed(customer, partner, ['organisation']);
    });

    it('seals a customer from its partner again once the grant is revoked', async () => {
      await shareWithPartner(true);
      const thread = `/v1/risks/${customer.values.risk}/comments`;
      await dataOf(partner.admin.post(thread, { comment: 'Written under the grant.' }));
      await shareWithPartner(false);
      // The customer's own sweep wrote these to its partner, which may keep them.
      await rowsOf(demo, 'delete from upgrade_requests where organisation_uuid = $1', [
        partner.values.organisation,
      ]);
      await expectSealed(partner, customer, ['company', 'organisation']);
    });

    it('answers 401 to anonymous callers on all but the public operations', async () => {
      const declared = (await operationsOf(demo.staff)).filter((op) => op.permission === 'public');
      expect(declared.map(({ label }) => label).sort()).toEqual(PUBLIC);
      const anonymous = new Client(demo.url);
      await anonymous.get('/sanctum/csrf-cookie');
      for (const operation of operations) {
        const [{ name, send }] = aimsOf(operation);
        const outcome = await outcomeOf(send(anonymous, customer.values, customer.values));
        expect.soft(outcome, name).toBe('401 UNAUTHENTICATED');
      }
    });
  },
  ONE_ENGINE,
  () => FURNISHING_VARIABLES,
);
