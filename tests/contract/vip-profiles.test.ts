import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, expect, it, vi } from 'vitest';
import { summaryJob } from '../../api/features/people/jobs';
import { termsOf } from '../../api/features/search-terms/service';
import { SYSTEM } from '../../api/platform/access/actor';
import { databaseOf } from '../fixtures/mmdb';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startMailbox } from '../lab/mailbox';
import { addUser, rowsOf } from './support/accounts';
import { PICTURE } from './support/furnishings/people';
import { addVerifiedDomain, credential, workplace } from './support/people';
import { dataOf, namesIn, outcomeOf, totalOf } from './support/replies';

const [WORK, HOME] = ['chair@work.example', 'chair@home.example'];

const mailbox = await startMailbox();
const folder = mkdtempSync(join(tmpdir(), 'parapet-vips-'));
writeFileSync(
  join(folder, 'places.mmdb'),
  databaseOf({ country: { iso_code: 'NL' }, city: { names: { en: 'Delft' } } }),
);

/** Stands in for a language model, which cannot run here. */
const model = { asked: [] as string[], status: 200 };
const modelServer = createServer(async (request, response) => {
  model.asked.push(JSON.stringify(await json(request)));
  response
    .writeHead(model.status)
    .end(JSON.stringify({ choices: [{ message: { content: 'Written by\nthe model.' } }] }));
}).listen(0, '127.0.0.1');
await once(modelServer, 'listening');

afterAll(async () => {
  rmSync(folder, { recursive: true });
  modelServer.close();
  await mailbox.stop();
});

describeDemo(
  'VIP profiles',
  (demo) => {
    /** A VIP with one risk at work and one at home, both found before they became one. */
    async function chair() {
      const company = await workplace(demo);
      const person = await company.addPerson('Chair', WORK, HOME);
      await company.leak(
        credential(WORK, 'Travel', { ip_addresses: ['203.0.113.5'] }),
        credential(HOME, 'Dating', {
          passwords: ['invented'],
          ip_addresses: ['127.0.0.9', 'no address'],
        }),
      );
      const [home] = await company.risksOf(person);
      const seenBy = async (client) =>
        (await client.read(`/v1/risks/${home.uuid}`)).affectable_name;
      return { ...company, person, home, seenBy, ...(await company.promote(person)) };
    }

    it('guards what is on personal addresses, whenever it was found, until the VIP unguards it', async () => {
      const { admin, vip, person, profile, home, seenBy, leak, risksOf } = await chair();
      await leak(credential(HOME, 'Forum'));
      expect(namesIn(await risksOf(person))).toEqual([
        'Credential leaked in Travel',
        'Leaked Credential',
        'Leaked Credential',
      ]);
      expect([await seenBy(admin), await seenBy(demo.staff), await seenBy(vip)]).toEqual([
        '',
        '',
        HOME,
      ]);
      expect(await demo.staff.read(`/v1/people/${person.uuid}`)).toMatchObject({
        emails: [{ email: WORK }],
        withheld_email_count: 1,
        identity_type: 'mixed',
        guarded_count: 2,
      });
      expect(await outcomeOf(admin.post(`${profile}/unguard`))).toBe('403 FORBIDDEN');
      expect(await dataOf(vip.post(`${profile}/unguard`, { risk_uuids: [home.uuid] }))).toEqual({
        count: 1,
      });
      await dataOf(
        vip.post('/v1/emails', { person_uuid: person.uuid, email: 'more@home.example' }),
      );
      expect([
        await seenBy(admin),
        (await admin.read(`/v1/people/${person.uuid}`)).guarded_count,
      ]).toEqual([HOME, 1]);
      expect(await totalOf(vip, `${profile}/comments`)).toBe(0);
    });

    it('lets staff unguard, in the audit trail, and tells the VIP by message and by mail', async () => {
      const { admin, vip, login, profile, home, seenBy } = await chair();
      expect(await dataOf(demo.staff.post(`${profile}/unguard`))).toEqual({ count: 1 });
      expect(await seenBy(admin)).toBe(HOME);
      expect(await vip.read(`${profile}/comments`)).toMatchObject([
        { is_notice: true, comment: expect.stringContaining(`unguarded ${home.unique_id}.`) },
      ]);
      const trail = `select user_uuid from audit_log where action = 'risk.unguarded' and subject_uuids = $1`;
      expect(await rowsOf(demo, trail, [[home.uuid]])).toEqual([
        { user_uuid: (await demo.staff.read('/v1/users/me')).uuid },
      ]);
      await vi.waitFor(
        () =>
          // A notification of the risk itself may have come first.
          expect(mailbox.inbox.filter(({ to }) => to.includes(login.email))).toContainEqual(
            expect.objectContaining({
              raw: expect.stringContaining('Subject: A guarded risk of yours was unguarded'),
            }),
          ),
        30_000,
      );
    });

    it('gives no login but its own the guard, unless staff link one and the VIP is told', async () => {
      const { uuid, admin, vip, login, person, profile, seenBy } = await chair();
      const puppet = await addUser(demo, uuid, 'standardUser');
      const link = (client, user, isVip = true) =>
        client.put(`/v1/users/${user.uuid}/vip-profile`, {
          vip_profile: isVip,
          person_uuid: person.uuid,
        });
      expect(await outcomeOf(link(admin, puppet))).toBe('422 INVALID');
      await dataOf(link(admin, login, false));
      expect(await seenBy(vip)).toBe('');
      expect(await outcomeOf(link(admin, puppet))).toBe('403 FORBIDDEN');
      await dataOf(admin.post('/v1/emails', { person_uuid: person.uuid, email: puppet.email }));
      expect(
        await outcomeOf(admin.put(`/v1/users/${puppet.uuid}/vip-profile`, { vip_profile: true })),
      ).toBe('403 FORBIDDEN');
      expect(await outcomeOf(link(admin, await admin.read('/v1/users/me')))).toBe('403 FORBIDDEN');
      await dataOf(link(admin, login));
      expect([await seenBy(puppet.client), await seenBy(vip)]).toEqual(['', HOME]);

      await dataOf(link(admin, login, false));
      await dataOf(link(demo.staff, puppet));
      expect((await demo.staff.read(`${profile}/comments`))[0].comment).toContain(
        `linked the login ${puppet.email}`,
      );
      await vi.waitFor(
        () => expect(mailbox.inbox.flatMap(({ to }) => to)).toContain(login.email),
        30_000,
      );
    });

    it('keeps a guard through combining, splitting, moving and removing an address', async () => {
      const { admin, vip, person, home, seenBy, addPerson, leak, risksOf, promote } = await chair();
      const other = await addPerson('Other', 'other@home.example');
      const second = await addPerson('Second', 'second@work.example');
      await promote(second);
      const address = person.emails.find(({ email }) => email === HOME).uuid;
      for (const attempt of [
        admin.post('/v1/people/combine', { person_uuid: other.uuid, uuids: [person.uuid] }),
        admin.post('/v1/people/combine', { person_uuid: second.uuid, uuids: [person.uuid] }),
        admin.post('/v1/people/split', { name: 'Split', email_uuids: [address] }),
        admin.put(`/v1/emails/${address}`, { person_uuid: other.uuid }),
        admin.post('/v1/emails', { person_uuid: other.uuid, email: HOME }),
      ])
        expect(await outcomeOf(attempt)).toBe('422 INVALID');

      await dataOf(admin.delete(`/v1/emails/${address}`));
      for (const { uuid } of [other, second, person])
        expect(
          (await admin.post('/v1/emails', { person_uuid: uuid, email: HOME })).body.message,
        ).toContain('removed for privacy');
      expect([await seenBy(admin), await seenBy(vip)]).toEqual(['', HOME]);
      await dataOf(vip.post('/v1/emails', { person_uuid: person.uuid, email: HOME }));

      await leak(credential('other@home.example', 'Forum'));
      await dataOf(
        admin.post('/v1/people/combine', { person_uuid: person.uuid, uuids: [other.uuid] }),
      );
      const withheld = (await risksOf(person)).filter((risk) => risk.is_withheld);
      expect([withheld.length, withheld.some(({ uuid }) => uuid === home.uuid)]).toEqual([2, true]);
    });

    it("keeps an address private when its domain becomes the company's, until the VIP says otherwise", async () => {
      const { uuid, admin, vip, person, leak } = await chair();
      const address = `/v1/emails/${person.emails.find(({ email }) => email === HOME).uuid}`;
      expect(await outcomeOf(vip.put(address, { is_private: false }))).toBe('422 INVALID');
      await addVerifiedDomain(demo, uuid, 'home.example');
      await leak(credential(HOME, 'Later'));
      expect(await outcomeOf(admin.put(address, { is_private: false }))).toBe('403 FORBIDDEN');
      expect(await totalOf(admin, `/v1/risks?search=${HOME}`)).toBe(0);
      expect((await dataOf(vip.put(address, { is_private: false }))).identity_type).toBe(
        'employee',
      );
      await leak(credential(HOME, 'Last'));
      expect(namesIn(await admin.read(`/v1/risks?search=${HOME}`))).toEqual([
        'Credential leaked in Last',
      ]);
    });

    it('erases what was private with the profile, and lets nobody have it searched for again', async () => {
      const { uuid, admin, vip, person, profile, leak, risksOf } = await chair();
      await dataOf(
        vip.post(`${profile}/settings`, { type: 'surface_web_terms', value: 'The Old Mill' }),
      );
      await dataOf(admin.delete(profile));
      await addVerifiedDomain(demo, uuid, 'home.example');
      await leak(credential(HOME, 'Dating'));
      expect(await outcomeOf(admin.post('/v1/people', { name: 'Again', emails: [HOME] }))).toBe(
        '422 INVALID',
      );
      expect([namesIn(await risksOf(person)), await totalOf(admin, '/v1/risks')]).toEqual([
        ['Credential leaked in Travel'],
        1,
      ]);
      expect(await admin.read(`/v1/people/${person.uuid}`)).toMatchObject({
        is_vip: false,
        identity_type: 'employee',
        threat_score: 50,
      });
      expect(
        await rowsOf(demo, 'select from search_terms where company_uuid = $1', [uuid]),
      ).toEqual([]);
    });

    it('leaves no history in the open of a risk that is deleted, before its guard or under it', async () => {
      const { uuid, admin, addPerson, leak, risksOf, promote } = await workplace(demo);
      const person = await addPerson('Chair', WORK, HOME);
      await leak(
        credential(HOME, 'Dating'),
        credential(HOME, 'Gambling'),
        credential(WORK, 'Travel'),
      );
      const file = `Email,Breach\n${HOME},Clinic\n${WORK},Hotel`;
      const preview = await admin.importFile(file, { dry_run: 'true' });
      const [early, late] = await risksOf(person);
      await dataOf(
        demo.staff.post(`/v1/risks/${late.uuid}/comments`, { comment: 'Seen.', is_internal: true }),
      );
      await dataOf(demo.staff.delete(`/v1/risks/${early.uuid}`));
      await promote(person);
      await dataOf(demo.staff.delete(`/v1/risks/${late.uuid}`));

      const feed = await demo.staff.get(`/v1/activity-feed?company_uuid=${uuid}`);
      expect(feed.text).toContain('Travel');
      expect(feed.text).not.toMatch(/Dating|Gambling|home\.example/);
      expect(preview.preview).toHaveLength(2);
      expect((await admin.read(`/v1/imports/${preview.uuid}`)).preview).toMatchObject([
        { asset: WORK },
      ]);
    });

    it("gives a VIP who searches for the company's domain nothing of their colleagues", async () => {
      const { admin, vip, profile, leak } = await chair();
      await dataOf(
        vip.post(`${profile}/settings`, { type: 'dark_web_terms', value: 'work.example' }),
      );
      const result = { term: null, url: null, date: null, description: '' };
      const filing = { name: 'List', description: '', bucket: '', access_level: '', xscore: 1 };
      const logins = [
        { url: 'https://vpn.work.example', login: 'operator7', password: 'x', application: '' },
      ];
      await leak(
        { ...result, type: 'match', id: 'a', filing, sample: `boss@work.example:x1\n${WORK}:x2` },
        {
          ...result,
          type: 'stealer_log',
          id: 'b',
          sample: '',
          filename: 'log',
          size: null,
          logins,
          files: [],
        },
      );
      const seenBy = async (client) => {
        const { text } = await client.get('/v1/dark-web-search-result');
        return ['boss@work.example', 'operator7', WORK].filter((login) => text.includes(login));
      };
      expect(await seenBy(admin)).toHaveLength(3);
      expect(await seenBy(vip)).toEqual([WORK]);
    });

    it("keeps a VIP from claiming a colleague's address", async () => {
      const { vip, person, addPerson } = await chair();
      const colleague = await addPerson('Colleague', 'colleague@home.example');
      const add = (to, email: string) =>
        outcomeOf(vip.post('/v1/emails', { person_uuid: to.uuid, email }));
      expect([
        await add(person, 'boss@work.example'),
        await add(person, 'colleague@home.example'),
        await add(colleague, 'x@home.example'),
      ]).toEqual(['422 INVALID', '422 INVALID', '404 NOT_FOUND']);
    });

    it('shows a setting to the VIP and to whoever entered it, and searches by the terms', async () => {
      const { uuid, admin, vip, person, profile } = await chair();
      const add = (client, type: string, value: string) =>
        client.post(`${profile}/settings`, { type, value });
      const secret = await dataOf(add(vip, 'dark_web_terms', 'Old Nickname'));
      await dataOf(add(admin, 'dark_web_terms', 'The Chair'));
      await dataOf(add(vip, 'surface_web_terms', 'The Old Mill'));
      const termsFor = async (client) => {
        const [{ entries, withheld_count }] = await client.read(`${profile}/settings`);
        return [entries.map(({ value }) => value).sort(), withheld_count];
      };
      expect([await termsFor(vip), await termsFor(admin), await termsFor(demo.staff)]).toEqual([
        [['Old Nickname', 'The Chair'], 0],
        [['The Chair'], 1],
        [[], 2],
      ]);
      expect(
        await demo.services.transact(SYSTEM, (scope) => termsOf(scope, uuid, 'surface_web')),
      ).toMatchObject([{ label: 'The Old Mill', person: { uuid: person.uuid, isGuarded: true } }]);
      expect((await add(vip, 'dark_web_terms', 'the chair')).body.fields).toEqual({
        value: ['This value already exists'],
      });
      expect((await add(vip, 'social_media', 'javascript:void(0)')).body.message).toContain(
        'must start with http',
      );
      const { client: analyst } = await addUser(demo, uuid, 'standardUser');
      expect(await outcomeOf(add(analyst, 'notes', 'Hello'))).toBe('403 FORBIDDEN');
      expect(await outcomeOf(admin.delete(`/v1/vip-profile-settings/${secret.uuid}`))).toBe(
        '404 NOT_FOUND',
      );
      await dataOf(vip.delete(`/v1/vip-profile-settings/${secret.uuid}`));
      expect(await termsFor(admin)).toEqual([['The Chair'], 0]);
    });

    it('keeps the conversation between the VIP and staff, and the picture for all', async () => {
      const { admin, vip, profile } = await chair();
      for (const [client, comment] of [
        [vip, 'A question'],
        [demo.staff, 'An answer'],
        [admin, 'From the office'],
      ])
        await dataOf(client.post(`${profile}/comments`, { comment }));
      const read = async (client) =>
        (await client.read(`${profile}/comments`)).map(({ comment }) => comment);
      const all = ['From the office', 'An answer', 'A question'];
      expect([await read(vip), await read(demo.staff), await read(admin)]).toEqual([
        all,
        all,
        ['From the office'],
      ]);

      expect((await vip.upload(`${profile}/image`, 'text')).body.message).toBe(
        'Invalid file format. Allowed formats are jpg, png.',
      );
      const first = await dataOf(admin.upload(`${profile}/image`, PICTURE));
      const { media } = await dataOf(vip.upload(`${profile}/image`, PICTURE));
      expect(media.url).not.toBe(first.media.url);
      for (const client of [vip, admin])
        expect((await client.get(media.url)).headers.get('content-type')).toBe('image/webp');
      await dataOf(vip.delete(`${profile}/image`));
      expect(await outcomeOf(admin.get(media.url))).toBe('404 NOT_FOUND');
    });

    it('sums up the records alike for all, but places only those that the caller may read', async () => {
      const { admin, vip, profile, home } = await chair();
      for (const client of [admin, vip]) {
        expect(await client.read(`${profile}/threat-score`)).toMatchObject({
          score: 325,
          grade: 'B',
          terms: [{ name: 'Leaked Credential' }, { points: 25 }],
        });
        expect(await client.read(`${profile}/record-categories`)).toEqual([
          { category: 'Leaked Credential', count: 2, active_count: 2, severity: 'high' },
        ]);
        expect(await client.read(`${profile}/top-tags`)).toMatchObject([
          { name: 'Leaked Credential', count: 2 },
        ]);
        expect(await totalOf(client, '/v1/vip-profile-records')).toBe(2);
      }
      const unplaced = { country: null, ip_addresses: ['203.0.113.5'] };
      expect(await admin.read(`${profile}/geolocation-risks`)).toMatchObject([unplaced]);
      expect(await vip.read(`${profile}/geolocation-risks`)).toMatchObject([
        {
          country: 'NL',
          city: 'Delft',
          ip_addresses: ['127.0.0.9'],
          risk_uuids: [home.uuid],
          severity: 'high',
        },
        unplaced,
      ]);
    });

    it("stops at the licence's limit, and then leaves the login as it was", async () => {
      const { uuid, admin, addPerson, promote } = await workplace(demo, { license: 'trial' });
      await promote(await addPerson('First', WORK));
      const login = await addUser(demo, uuid, 'standardUser');
      const { body } = await admin.put(`/v1/users/${login.uuid}/vip-profile`, {
        vip_profile: true,
      });
      expect(body.fields).toEqual({ vip_profile_limit: ['VIP license block limit reached.'] });
      expect([
        (await login.client.read('/v1/users/me')).vip_profile,
        await totalOf(admin, '/v1/people'),
      ]).toEqual([false, 1]);
    });

    it('has a model sum a person up from unguarded counts alone, and falls back to rules', async () => {
      const { admin, person, leak } = await chair();
      const run = () =>
        summaryJob.run({ ...demo.services, signal: new AbortController().signal }, undefined);
      const summary = async () => (await admin.read(`/v1/people/${person.uuid}`)).ai_summary;
      await rowsOf(demo, `update people set ai_summary = 'Done' where uuid <> $1`, [person.uuid]);
      model.asked.length = 0;
      await run();
      expect(model.asked).toEqual([]);
      await dataOf(demo.staff.put('/v1/sources/language_model', { enabled: true }));
      model.status = 401;
      await run();
      expect(await summary()).toBeNull();
      model.status = 200;
      await run();
      expect(await summary()).toBe('Written by the model.');
      const asked = model.asked.map((body) => JSON.parse(body).messages[1].content);
      expect(asked.at(-1)).toBe('Leaked Credential, low severity: 1');

      await leak(credential(HOME, 'Guarded Too'));
      expect(await summary()).toBe('Written by the model.');
      await leak(credential(WORK, 'News'));
      expect(await summary()).toBeNull();
    });
  },
  ENGINES,
  () => ({
    SMTP_URL: mailbox.url,
    MMDB_PATH: join(folder, 'places.mmdb'),
    AI_URL: `http://127.0.0.1:${modelServer.address().port}`,
    AI_MODEL: 'test-model',
  }),
);
