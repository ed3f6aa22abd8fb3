import { afterAll, expect, it, vi } from 'vitest';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startMailbox } from '../lab/mailbox';
import { addCompany, rowsOf } from './support/accounts';
import { tokenOf } from './support/credentials';
import { dataOf, outcomeOf } from './support/replies';
import { enrol, NEW_PASSWORD, passwordChange, visitor } from './support/sign-in';

const mailbox = await startMailbox();
afterAll(mailbox.stop);

const ME = '/v1/users/me';

describeDemo(
  'passwords',
  (demo) => {
    async function resetLinkOf(email: string) {
      await dataOf((await visitor(demo.url)).post('/v1/password-reset-request', { email }));
      const { link, query } = await mailbox.take(email, 'Reset your password');
      return { code: new URL(link).pathname.split('/').at(-1), ...query };
    }

    async function reset({ code, ...signed }, password = NEW_PASSWORD) {
      const body = { ...signed, password, password_confirm: password };
      return outcomeOf((await visitor(demo.url)).post(`/v1/password-reset/${code}`, body));
    }

    it('resets once by a mailed link, which ends every login and a lockout but not MFA', async () => {
      const { admin, email } = await addCompany(demo);
      await enrol(admin);
      const stranger = await visitor(demo.url);
      for (let guess = 0; guess < 6; guess += 1)
        await stranger.post('/v1/login', { email, password: 'no' });
      const link = await resetLinkOf(email);
      expect(await reset(link, 'weak')).toBe('422 INVALID');
      const outcomes = await Promise.all([reset(link), reset(link), reset(link)]);
      expect(outcomes.sort()).toEqual(['204', '403 INVALID_LINK', '403 INVALID_LINK']);
      expect(await outcomeOf(admin.get(ME))).toBe('401 UNAUTHENTICATED');
      expect(await dataOf(stranger.post('/v1/login', { email, password: NEW_PASSWORD }))).toEqual({
        two_factor: true,
      });
      expect((await mailbox.take(email, 'Your password was changed')).link).toBeUndefined();
    });

    it('refuses a link that is altered, expired, replaced, or older than a change', async () => {
      const { admin, email } = await addCompany(demo);
      const age = (column: string) =>
        rowsOf(
          demo,
          `update account_links set ${column} = now() - interval '2 minutes' where email = $1`,
          [email],
        );
      const first = await resetLinkOf(email);
      for (const change of [
        { code: `${first.code}x` },
        { expires: `${first.expires}0` },
        { signature: 'f'.repeat(64) },
      ])
        expect(await reset({ ...first, ...change })).toBe('403 INVALID_LINK');
      const past = {
        expires: '1000',
        signature: demo.services.secrets.sign('reset', first.code, '1000'),
      };
      expect(await reset({ ...first, ...past })).toBe('410 LINK_EXPIRED');
      const unsigned = await admin.post(`/v1/password-reset/${first.code}`, {
        password: NEW_PASSWORD,
        password_confirm: NEW_PASSWORD,
      });
      expect(unsigned.body.message).toBe('Incorrect signature');
      await age('expires_at');
      expect(await reset(first)).toBe('410 LINK_EXPIRED');

      await age('created_at');
      const second = await resetLinkOf(email);
      expect(await reset(first)).toBe('403 INVALID_LINK');
      await dataOf(admin.put(`${ME}/change-password`, passwordChange(NEW_PASSWORD, DEMO_PASSWORD)));
      expect(await reset(second)).toBe('403 INVALID_LINK');
    });

    it('answers alike for any address, and mails a real account at most once a minute', async () => {
      const { email } = await addCompany(demo);
      const client = await visitor(demo.url);
      const addresses = [
        email,
        email,
        'nobody@test.example',
        'admin@acme.example',
        'admin@provider.example',
      ];
      const replies = [];
      for (const address of addresses)
        replies.push(await client.post('/v1/password-reset-request', { email: address }));
      expect(new Set(replies.map(({ status, text }) => status + text)).size).toBe(1);
      const waiting = `select from pgboss.job where name = 'password-reset-request' and state < 'completed'`;
      await vi.waitFor(async () => expect(await rowsOf(demo, waiting)).toEqual([]), {
        timeout: 60_000,
      });
      expect(
        await rowsOf(demo, 'select recipient from mails where recipient = any($1)', [addresses]),
      ).toEqual([{ recipient: email }]);
    });

    it('makes no link from a host that the caller names', async () => {
      const headers = { 'x-forwarded-host': 'other.example' };
      const asked = (await visitor(demo.url)).send(
        'POST',
        '/v1/password-reset-request',
        { email: 'a@test.example' },
        headers,
      );
      expect(await outcomeOf(asked)).toBe('409 PUBLIC_URL_MISSING');
    });

    it('changes with the current password, and ends the other logins', async () => {
      const { admin, email } = await addCompany(demo);
      const other = await Client.signedIn(demo.url, email);
      const refusalOf = async (body: object, route = 'change-password') =>
        (await admin.put(`${ME}/${route}`, body)).body.message;
      expect(await refusalOf(passwordChange())).toBe('Please enter your current password');
      expect(await refusalOf(passwordChange(), 'force-change-password')).toContain(
        'No change is due',
      );
      expect(await refusalOf(passwordChange(NEW_PASSWORD, 'no'))).toContain('incorrect');
      expect(await refusalOf(passwordChange(DEMO_PASSWORD, DEMO_PASSWORD))).toContain('differs');
      expect(await refusalOf({ ...passwordChange(), new_password_confirm: 'x' })).toBe(
        'Please ensure your passwords match.',
      );
      expect(await outcomeOf(other.get(ME))).toBe('200');
      await dataOf(admin.put(`${ME}/change-password`, passwordChange(NEW_PASSWORD, DEMO_PASSWORD)));
      expect([await outcomeOf(admin.get(ME)), await outcomeOf(other.get(ME))]).toEqual([
        '200',
        '401 UNAUTHENTICATED',
      ]);
      await expect(Client.signedIn(demo.url, email)).rejects.toThrow('do not match');
    });

    it('counts guesses from within a login towards the lockout', async () => {
      const { admin } = await addCompany(demo);
      const confirm = (password: string) =>
        outcomeOf(admin.post('/v1/user/confirm-password', { password }));
      for (let guess = 0; guess < 5; guess += 1)
        expect(await confirm('no')).toBe('422 INVALID_CREDENTIALS');
      expect(await confirm(DEMO_PASSWORD)).toBe('429 LOCKED_OUT');
    });

    it('lists your own logins, and ends one or all the others', async () => {
      const { admin, email } = await addCompany(demo);
      const firefox = await visitor(demo.url);
      const query = `mutation { sessionCreate(input: { email: "${email}", password: "${DEMO_PASSWORD}" }) { __typename } }`;
      await firefox.send(
        'POST',
        '/graphql',
        { query },
        { 'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0' },
      );
      const sessions = await admin.read('/v1/sessions');
      expect(sessions).toMatchObject([
        { browser: 'Firefox on Linux', is_current: false, ip_address: '127.0.0.1' },
        { is_current: true },
      ]);
      expect(await outcomeOf(demo.staff.delete(`/v1/sessions/${sessions[0].uuid}`))).toBe(
        '404 NOT_FOUND',
      );
      await dataOf(admin.delete(`/v1/sessions/${sessions[0].uuid}`));
      expect(await outcomeOf(firefox.get(ME))).toBe('401 UNAUTHENTICATED');
      await Client.signedIn(demo.url, email);
      expect(await dataOf(admin.delete('/v1/sessions'))).toEqual({ count: 1 });
      expect(await outcomeOf((await tokenOf(admin)).client.get('/v1/sessions'))).toBe(
        '403 FORBIDDEN',
      );
    });
  },
  ENGINES,
  () => ({ SMTP_URL: mailbox.url }),
);
