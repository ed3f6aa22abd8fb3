import { DEFAULT_ROLES } from '../../api/platform/access/default-roles';
import { allows } from '../../api/platform/access/permissions';
import { expect, it } from 'vitest';
import { Client } from '../harness/client';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser } from './support/accounts';
import { tokenOf } from './support/credentials';
import { operationsOf } from './support/operations';
import { dataOf, outcomeOf } from './support/replies';
import { acceptance, invitee, queryOf, visitor } from './support/sign-in';

const ME = '/v1/users/me';
const ROLES = Object.keys(DEFAULT_ROLES);
const READERS = ['standardUser', 'demoUser', 'vipUser'];

/** The seeded roles that each role can give. Those that are not named give none. */
const GIVES = {
  superAdmin: ROLES,
  consultantAdmin: [
    'consultantAdmin',
    'consultant',
    'partnerStandard',
    'enterpriseStandard',
    'organisationDeputy',
    ...READERS,
  ],
  accountAdmin: ['accountAdmin', ...READERS],
  partnerAdmin: [
    'partnerAdmin',
    'partnerStandard',
    'enterpriseStandard',
    'resellerAdmin',
    'organisationAdmin',
    'organisationDeputy',
    ...READERS,
  ],
  enterpriseAdmin: [
    'accountAdmin',
    'enterpriseAdmin',
    'enterpriseStandard',
    'organisationAdmin',
    'organisationDeputy',
    ...READERS,
  ],
  organisationAdmin: ['enterpriseStandard', 'organisationAdmin', 'organisationDeputy', ...READERS],
};

describeDemo(
  'rights',
  (demo) => {
    const staffWith = (role: string) => addUser(demo, null, role);
    const roleNamed = async (name: string) =>
      (await demo.staff.read(`/v1/acl-roles?search=${name}`)).find((role) => role.name === name);

    async function holderOf(role: string, company: string) {
      return DEFAULT_ROLES[role][0] === 'all' ? staffWith(role) : addUser(demo, company, role);
    }

    it.each(ROLES)(
      'lets %s past the permission of exactly the routes that it holds',
      async (role) => {
        const { uuid } = await addCompany(demo, { license: 'partner' });
        const { client } = await holderOf(role, uuid);
        for (const { label, method, path, permission } of await operationsOf(demo.staff)) {
          if (permission === 'public') continue;
          // The unknown field is refused next, so no request has any effect.
          const outcome = await outcomeOf(
            client.send(method, `${path.replace(/{\w+}/g, uuid)}?unknown=1`),
          );
          const isHeld = permission === 'signedIn' || allows(DEFAULT_ROLES[role][1], permission);
          expect.soft(outcome, label).toBe(isHeld ? '422 INVALID' : '403 FORBIDDEN');
        }
      },
    );

    it.each(ROLES)('lets %s give only the roles whose every right it holds', async (role) => {
      const { uuid } = await addCompany(demo, { license: 'partner' });
      const { client } = await holderOf(role, uuid);
      const given = [];
      for (const other of ROLES) {
        const roles = DEFAULT_ROLES[other][0] === 'none' ? ['demoUser', other] : [other];
        const outcome = await outcomeOf(
          client.post('/v1/users', invitee(roles, { company_uuid: uuid })),
        );
        if (outcome === '201') given.push(other);
        else expect(outcome, other).toBe('403 FORBIDDEN');
      }
      expect(given.sort()).toEqual((GIVES[role] ?? []).toSorted());
    });

    it('lets nobody change their own roles, or touch someone with more', async () => {
      const { admin, adminUuid, uuid } = await addCompany(demo, { license: 'partner' });
      const wider = await addUser(demo, uuid, 'partnerStandard');
      const user = await addUser(demo, uuid, 'standardUser');
      const setRoles = (target: string, roles: string[], by = admin) =>
        outcomeOf(by.put(`/v1/users/${target}`, { roles }));
      expect(await setRoles(adminUuid, ['accountAdmin', 'darkWebUser'])).toBe('403 FORBIDDEN');
      await dataOf(
        admin.put(ME, {
          first_name: 'A',
          last_name: 'B',
          roles: ['superAdmin'],
          is_customer: false,
        }),
      );
      expect((await admin.read(ME)).roles).toEqual([{ name: 'accountAdmin' }]);
      expect(await setRoles(user.uuid, ['standardUser', 'darkWebUser'])).toBe('403 FORBIDDEN');
      expect(await setRoles(user.uuid, ['superAdmin'], demo.staff)).toBe('422 INVALID');
      expect(await setRoles(user.uuid, ['vipUser'])).toBe('422 INVALID');
      for (const [method, end] of [
        ['PUT', ''],
        ['DELETE', ''],
        ['PUT', '/remove-mfa'],
        ['PUT', '/remove-temp-lockout'],
      ])
        expect(await outcomeOf(admin.send(method, `/v1/users/${wider.uuid}${end}`)), end).toBe(
          '403 FORBIDDEN',
        );
      const writer = await tokenOf(admin, { scopes: ['users:write'] });
      expect(await setRoles(user.uuid, ['accountAdmin'], writer.client)).toBe('403 FORBIDDEN');

      expect(await setRoles(user.uuid, ['standardUser', 'darkWebUser'], demo.staff)).toBe('200');
      expect(await setRoles(user.uuid, ['accountAdmin', 'darkWebUser'])).toBe('200');
      expect(await outcomeOf(user.client.get('/v1/activity-log'))).toBe('200');
    });

    it('gives nobody a way to sign in as someone with more: an address, a link or the outbox', async () => {
      const { admin, uuid, adminUuid } = await addCompany(demo);
      const consultant = await staffWith('consultantAdmin');
      const user = await addUser(demo, uuid, 'standardUser');
      const move = (by: Client, target: string) =>
        outcomeOf(by.put(`/v1/users/${target}`, { email: invitee([]).email }));
      expect([await move(admin, user.uuid), await move(consultant.client, adminUuid)]).toEqual([
        '403 FORBIDDEN',
        '403 FORBIDDEN',
      ]);
      expect(await move(consultant.client, user.uuid)).toBe('200');
      expect(await outcomeOf(user.client.get(ME))).toBe('401 UNAUTHENTICATED');

      const invited = await dataOf(admin.post('/v1/users', invitee(['accountAdmin'])));
      const vip = await dataOf(admin.post('/v1/users', invitee(['vipUser'])));
      const linkFor = async (by: Client, target) =>
        (await dataOf(by.post('/v1/invitations/resend', { user_uuid: target.uuid }))).link;
      expect([await linkFor(consultant.client, invited), await linkFor(admin, vip)]).toEqual([
        null,
        null,
      ]);
      const link = await linkFor(admin, invited);
      const newest = async (by: Client) => (await by.read(`/v1/mails?search=${invited.email}`))[0];
      expect(await newest(consultant.client)).toMatchObject({ body: null, is_withheld: true });
      expect((await newest(demo.staff)).body).toContain(link);
      await move(admin, invited.uuid);
      expect(
        await outcomeOf(
          (await visitor(demo.url)).post('/v1/invitations/accept', acceptance(queryOf(link))),
        ),
      ).toBe('403 INVALID_LINK');
    });

    it("keeps an invited VIP's account from their admin, even once it is unlinked", async () => {
      const { admin } = await addCompany(demo);
      const { uuid } = await dataOf(admin.post('/v1/users', invitee(['vipUser'])));
      await dataOf(admin.put(`/v1/users/${uuid}/vip-profile`, { vip_profile: false }));
      const resent = await dataOf(admin.post('/v1/invitations/resend', { user_uuid: uuid }));
      const moved = await outcomeOf(admin.put(`/v1/users/${uuid}`, { email: invitee([]).email }));
      expect([resent.link, moved]).toEqual([null, '403 FORBIDDEN']);
    });

    it('edits roles only within what the editor holds, and at once', async () => {
      const { client: editor } = await staffWith('consultantAdmin');
      const grants = (...names: string[]) =>
        names.map((name) => ({ resource: name.split(':')[0], action: name.split(':')[1] }));
      const edit = async (by: Client, name: string, ...names: string[]) =>
        outcomeOf(
          by.put(`/v1/acl-roles/${(await roleNamed(name)).uuid}`, {
            permissions: grants(...names),
          }),
        );
      const role = await dataOf(
        editor.post('/v1/acl-roles', {
          name: 'auditor',
          reach: 'company',
          permissions: grants('audit:viewAny'),
        }),
      );
      const auditor = await addUser(demo, demo.companies.Acme, 'auditor');
      expect(await outcomeOf(auditor.client.get('/v1/risks'))).toBe('403 FORBIDDEN');
      expect(await edit(editor, 'auditor', 'risks:viewAny')).toBe('200');
      expect(await outcomeOf(auditor.client.get('/v1/risks'))).toBe('200');
      expect([
        await edit(editor, 'auditor', '*:*'),
        await edit(editor, 'auditor', 'cleartext:view'),
        await edit(editor, 'consultantAdmin'),
        await edit(editor, 'darkWebUser'),
        await edit(demo.staff, 'superAdmin'),
      ]).toEqual(Array(5).fill('403 FORBIDDEN'));
      expect(await edit(demo.staff, 'auditor', 'nothing:view')).toBe('422 INVALID');
      const remove = ({ uuid }) => outcomeOf(demo.staff.delete(`/v1/acl-roles/${uuid}`));
      expect([await remove(role), await remove(await roleNamed('resellerAdmin'))]).toEqual([
        '409 CONFLICT',
        '409 CONFLICT',
      ]);
      await dataOf(demo.staff.delete(`/v1/users/${auditor.uuid}`));
      expect(await remove(role)).toBe('204');
    });

    it('impersonates only those with fewer rights, gaining none, and audits both', async () => {
      const { uuid, adminUuid } = await addCompany(demo);
      await dataOf(
        demo.staff.put(`/v1/users/${adminUuid}`, {
          roles: ['accountAdmin', 'darkWebUser'],
          mfa_required: true,
        }),
      );
      const { client, uuid: ownUuid } = await staffWith('consultantAdmin');
      const others = [
        await demo.staff.read(ME),
        await staffWith('consultantAdmin'),
        await demo.acmeVip.read(ME),
        { uuid: ownUuid },
      ];
      for (const other of others)
        expect(await outcomeOf(client.post(`/v1/impersonate/${other.uuid}`))).toBe('403 FORBIDDEN');

      await dataOf(client.post(`/v1/impersonate/${adminUuid}`));
      const me = await client.read(ME);
      expect(me).toMatchObject({ uuid: adminUuid, is_impersonating: true, is_admin: false });
      expect([
        allows(me.permissions, 'users:delete'),
        allows(me.permissions, 'cleartext:view'),
      ]).toEqual([false, false]);
      await dataOf(client.post('/v1/tags', { name: 'By proxy' }));
      await dataOf(client.delete('/v1/impersonate'));
      expect(await client.read(`/v1/activity-log?company_uuid=${uuid}&limit=3`)).toMatchObject([
        { event: 'impersonation.stopped' },
        {
          event: 'tag.created',
          user_name: 'Test accountAdmin',
          impersonator_name: 'Test consultantAdmin',
        },
        { event: 'impersonation.started', user_name: 'Test consultantAdmin' },
      ]);

      await dataOf(client.post(`/v1/impersonate/${adminUuid}`));
      await dataOf(demo.staff.put(`/v1/users/${ownUuid}`, { roles: ['consultant'] }));
      expect(await outcomeOf(client.get(ME))).toBe('401 UNAUTHENTICATED');
    });

    it('keeps an impersonator from every reveal, unguard and credential', async () => {
      const { admin, adminUuid } = await addCompany(demo);
      await dataOf(
        demo.staff.put(`/v1/users/${adminUuid}`, { roles: ['accountAdmin', 'darkWebUser'] }),
      );
      const vip = await dataOf(admin.post('/v1/users', invitee(['vipUser'])));
      const [profile] = await admin.read('/v1/vip-profiles');
      await dataOf(
        admin.post(`/v1/vip-profiles/${profile.uuid}/settings`, {
          type: 'notes',
          value: 'Private note',
        }),
      );
      const notes = async (by: Client) =>
        (await by.get(`/v1/vip-profiles/${profile.uuid}/settings`)).text.includes('Private note');
      const { client } = await staffWith('superAdmin');
      await dataOf(client.post(`/v1/impersonate/${adminUuid}`));
      expect([await notes(admin), await notes(client)]).toEqual([true, false]);
      for (const label of [
        `POST /v1/risks/${vip.uuid}/reveal-passwords`,
        `POST /v1/vip-profiles/${profile.uuid}/unguard`,
        `PUT ${ME}/change-password`,
        `PUT ${ME}/force-change-password`,
        'POST /v1/user/confirm-password',
        'POST /v1/user/two-factor-authentication',
        'DELETE /v1/user/two-factor-authentication',
        'POST /v1/user/two-factor-recovery-codes',
        'POST /v1/user/identities/okta',
        'GET /v1/sessions',
        'DELETE /v1/sessions',
        'POST /v1/terms/accept',
        'POST /v1/customer-api-tokens',
        'DELETE /v1/customer-api-tokens',
        'POST /v1/oauth-clients',
      ])
        expect((await client.send(...label.split(' '))).body.message, label).toBe(
          'This cannot be done while impersonating.',
        );
    });

    it('deletes a user with their logins and tokens, and keeps their work and their name', async () => {
      const { client, uuid } = await addUser(demo, demo.companies.Acme, 'accountAdmin', {
        first_name: 'Leaving',
      });
      const token = await tokenOf(client);
      const [risk] = await client.read('/v1/risks?search=log4j');
      await dataOf(client.put('/v1/risks/assignment', { uuids: [risk.uuid], assigned_uuid: uuid }));
      await dataOf(client.post(`/v1/risks/${risk.uuid}/comments`, { comment: 'Left behind' }));
      await dataOf(demo.acmeAdmin.delete(`/v1/users/${uuid}`));
      for (const gone of [client, token.client])
        expect(await outcomeOf(gone.get(ME))).toBe('401 UNAUTHENTICATED');
      expect((await demo.acmeAdmin.read(`/v1/risks/${risk.uuid}`)).assigned_uuid).toBeNull();
      expect(
        (await demo.acmeAdmin.get(`/v1/risks/${risk.uuid}/comments?limit=100`)).text,
      ).toContain('Left behind');
      expect((await demo.acmeAdmin.read(`/v1/activity-log?user_uuid=${uuid}`))[0].user_name).toBe(
        'Leaving accountAdmin',
      );
    });
  },
  ONE_ENGINE,
);
