import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import { afterAll, expect, it } from 'vitest';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startMailbox } from '../lab/mailbox';
import { addCompany, rowsOf } from './support/accounts';
import { dataOf, outcomeOf, totalOf } from './support/replies';
import { acceptance, invitee, visitor } from './support/sign-in';

const mailbox = await startMailbox();
afterAll(mailbox.stop);

describeDemo(
  'invitations',
  (demo) => {
    const verify = async (query: object) =>
      (await visitor(demo.url)).get(`/v1/invitations/verify?${new URLSearchParams(query)}`);
    const accept = async (query) =>
      outcomeOf((await visitor(demo.url)).post('/v1/invitations/accept', acceptance(query)));

    it("mails a link under the organisation's name, in which users' text stays text", async () => {
      const name = '<b>Bold</b> & Sons';
      const { admin } = await addCompany(demo, { name, license: 'enterprise' }, 'enterpriseAdmin');
      const fields = invitee(['standardUser'], {
        first_name: '<a href="x">A</a>\n\nhttps://other.example',
      });
      expect((await admin.post('/v1/users', fields)).body.invitation).toEqual({
        is_mailed: true,
        link: null,
      });
      const { html, text, link, query } = await mailbox.take(fields.email, 'invited');
      expect(html.match(/<(a|b)\b/g)).toEqual(['<a']);
      expect(html).toContain('&#60;b&#62;Bold');
      expect([
        link.startsWith(`${demo.url}/accept-invitation?`),
        text.trim().endsWith(name),
      ]).toEqual([true, true]);
      await expect(Client.signedIn(demo.url, fields.email)).rejects.toThrow('do not match');

      expect((await verify(query)).body.data.user).toEqual({
        first_name: fields.first_name,
        last_name: 'User',
        company: { name },
      });
      expect((await Promise.all([accept(query), accept(query)])).sort()).toEqual([
        '200',
        '403 INVALID_LINK',
      ]);
      expect(
        await (await Client.signedIn(demo.url, fields.email)).read('/v1/users/me'),
      ).toMatchObject({ roles: [{ name: 'standardUser' }], mfa_required: false });
    });

    it('refuses a link that is altered, replaced or expired', async () => {
      const { admin } = await addCompany(demo);
      const user = await dataOf(admin.post('/v1/users', invitee(['standardUser'])));
      const { query: first } = await mailbox.take(user.email, 'invited');
      for (const part of ['token', 'email', 'expires', 'signature'])
        expect((await verify({ ...first, [part]: `1${first[part]}` })).body.message, part).toBe(
          'This invitation link is invalid.',
        );
      expect(await accept({ ...first, email: 'other@test.example' })).toBe('403 INVALID_LINK');
      await dataOf(admin.post('/v1/invitations/resend', { user_uuid: user.uuid }));
      const { query: second } = await mailbox.take(user.email, 'invited');
      expect(await accept(first)).toBe('403 INVALID_LINK');
      await rowsOf(
        demo,
        "update account_links set expires_at = now() - interval '1 second' where email = $1",
        [user.email],
      );
      expect(await verify(second)).toMatchObject({
        status: 410,
        body: { message: 'This invitation link has expired.' },
      });
      expect(await accept(second)).toBe('410 LINK_EXPIRED');
    });

    it('admits one of many for the last place, and no address twice', async () => {
      const { admin } = await addCompany(demo, { license: 'free' });
      const taken = await admin.post(
        '/v1/users',
        invitee(['standardUser'], { email: 'Admin@Globex.example' }),
      );
      expect(taken.body.message).toBe('The email address has already been taken.');
      const replies = await Promise.all(
        [1, 2, 3, 4].map(() => admin.post('/v1/users', invitee(['standardUser']))),
      );
      expect(replies.map(({ body }) => body.message ?? 'made').sort()).toEqual([
        ...Array(3).fill('User limit reached'),
        'made',
      ]);
    });

    it('makes invited staff set up MFA, and gives an invited VIP a profile', async () => {
      const { email } = await dataOf(demo.staff.post('/v1/users', invitee(['consultant'])));
      await accept((await mailbox.take(email, 'invited')).query);
      const consultant = await Client.signedIn(demo.url, email);
      expect(await consultant.read('/v1/users/me')).toMatchObject({
        is_admin: true,
        customer: false,
      });
      expect(await outcomeOf(consultant.get('/v1/companies'))).toBe('403 MFA_SETUP_REQUIRED');

      const { admin } = await addCompany(demo);
      expect(
        (await dataOf(admin.post('/v1/users', invitee(['vipUser'])))).account.vip_profile,
      ).toBe(true);
      expect(await totalOf(admin, '/v1/vip-profiles')).toBe(1);
    });

    it('leads from a request and its captcha, through staff, to a free company', async () => {
      const client = await visitor(demo.url);
      const solved = async () => {
        const challenge = await client.read('/v1/captcha');
        return { challenge, solution: await solveChallenge({ challenge, deriveKey }) };
      };
      const ask = (email: string, payload: object) =>
        client.post('/v1/registration-requests', {
          email,
          captcha_token: btoa(JSON.stringify(payload)),
        });
      const payload = await solved();
      const { challenge, solution } = payload;
      const email = `owner@${demo.engine}.example`;
      for (const wrong of [
        {},
        { challenge, solution: { ...solution, counter: solution.counter + 1 } },
        { challenge: { ...challenge, parameters: { ...challenge.parameters, cost: 1 } }, solution },
        { challenge: { parameters: challenge.parameters }, solution },
      ])
        expect(await outcomeOf(ask(email, wrong))).toBe('422 CAPTCHA_FAILED');
      expect((await ask('owner@gmail.com', payload)).body.message).toBe(
        'Please enter a valid business email address',
      );
      expect(await outcomeOf(ask(email, payload))).toBe('204');
      expect(await outcomeOf(ask('again@new.example', payload))).toBe('422 CAPTCHA_FAILED');
      expect(await outcomeOf(ask('admin@globex.example', await solved()))).toBe('204');

      const [known, request] = await demo.staff.read('/v1/registration-requests?status=pending');
      const decide = ({ uuid }, verb: string, by = demo.staff) =>
        outcomeOf(by.post(`/v1/registration-requests/${uuid}/${verb}`));
      expect([known.has_account, await decide(known, 'approve')]).toEqual([true, '422 INVALID']);
      expect(await decide(request, 'approve', demo.partnerAdmin)).toBe('403 FORBIDDEN');
      const register = ({ token }) =>
        outcomeOf(
          client.post('/v1/registration', {
            token,
            first_name: 'New',
            last_name: 'Owner',
            company_name: 'Newcomer',
            password: DEMO_PASSWORD,
            password_confirm: DEMO_PASSWORD,
          }),
        );
      await decide(request, 'approve');
      const { query: voided } = await mailbox.take(email, 'Create your');
      await decide(request, 'reject');
      expect(await register(voided)).toBe('403 INVALID_LINK');
      await decide(request, 'approve');
      const { query } = await mailbox.take(email, 'Create your');
      expect(await client.read(`/v1/registration/verify?${new URLSearchParams(query)}`)).toEqual({
        email,
      });
      expect([await register(query), await register(query)]).toEqual(['201', '403 INVALID_LINK']);
      expect(await (await Client.signedIn(demo.url, email)).read('/v1/companies')).toMatchObject([
        { name: 'Newcomer', license: { acl_name: 'free' } },
      ]);
    });
  },
  ENGINES,
  () => ({ SMTP_URL: mailbox.url }),
);
