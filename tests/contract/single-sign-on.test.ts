import { afterAll, beforeAll, expect, it } from 'vitest';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startOpenIdProvider } from '../lab/openid';
import { addCompany, rowsOf } from './support/accounts';
import { dataOf, outcomeOf } from './support/replies';
import {
  acceptance,
  codeOf,
  enrol,
  invitee,
  NEW_PASSWORD,
  passwordChange,
  queryOf,
  visitor,
} from './support/sign-in';

const ME = '/v1/users/me';

describeDemo(
  'single sign-on',
  (demo) => {
    let lab;
    beforeAll(async () => {
      lab = await startOpenIdProvider(demo.url);
      await dataOf(demo.staff.put('/v1/sign-in-providers/okta', lab.settings));
    });
    afterAll(() => lab.stop());

    /** Signs in at the provider as a browser would. Gives the callback's address, not yet opened. */
    async function vouch(redirectUrl: string, subject: string) {
      const browser = new Client(lab.settings.issuer);
      const follow = async (url: string) =>
        (await browser.get(url.replace(browser.url, ''))).headers.get('location');
      const page = await follow(redirectUrl);
      return (await follow(await follow(`${page}?subject=${encodeURIComponent(subject)}`))).replace(
        demo.url,
        '',
      );
    }

    const start = async (client: Client, path = '/v1/auth/okta') =>
      (await dataOf(client.post(path))).redirect_url;
    const land = async (client: Client, callback: string) =>
      (await client.get(callback)).headers.get('location').split('=')[1];
    const signOn = async (client: Client, subject: string, path?: string) =>
      land(client, await vouch(await start(client, path), subject));

    async function link(client: Client, subject: string) {
      await dataOf(client.post('/v1/user/confirm-password', { password: DEMO_PASSWORD }));
      return signOn(client, subject, '/v1/user/identities/okta');
    }

    it('is set up by staff against an issuer that answers, and never gives its secret back', async () => {
      const put = (change: object) =>
        demo.staff.put('/v1/sign-in-providers/azure', { ...lab.settings, ...change });
      const { issuer } = lab.settings;
      for (const wrong of [
        `${issuer}/other`,
        `${issuer}/.well-known/openid-configuration`,
        'http://issuer.example',
      ])
        expect((await put({ issuer: wrong })).body.fields, wrong).toHaveProperty('issuer');
      await dataOf(put({ enabled: false, label: 'Lab' }));
      expect(
        (await put({ issuer: 'https://other.example', enabled: false, client_secret: undefined }))
          .body.fields,
      ).toHaveProperty('client_secret');
      const anonymous = await visitor(demo.url);
      expect(await anonymous.read('/v1/auth/providers')).toEqual([
        { provider: 'google', label: 'Google', enabled: false },
        { provider: 'azure', label: 'Lab', enabled: false },
        { provider: 'okta', label: 'Okta', enabled: true },
      ]);
      expect(await outcomeOf(anonymous.post('/v1/auth/azure'))).toBe('409 PROVIDER_DISABLED');
      const shown = [
        await demo.staff.read('/v1/sign-in-providers'),
        await demo.staff.read('/v1/activity-log'),
        await rowsOf(demo, 'select * from sign_in_providers'),
      ];
      expect(JSON.stringify(shown)).not.toContain(lab.settings.client_secret);
    });

    it('signs in by issuer and subject once linked, and never by an address alone', async () => {
      const { admin, email } = await addCompany(demo);
      const browser = await visitor(demo.url);
      expect(await signOn(browser, email)).toBe('NOT_LINKED');
      expect(await outcomeOf(browser.get(ME))).toBe('401 UNAUTHENTICATED');
      expect(await outcomeOf(admin.post('/v1/user/identities/okta'))).toBe(
        '423 CONFIRMATION_REQUIRED',
      );
      expect(await link(admin, 'first')).toBe('OK');
      expect(await link((await addCompany(demo)).admin, 'first')).toBe('IDENTITY_TAKEN');
      expect(await signOn(browser, 'first')).toBe('OK');
      expect(await browser.read(ME)).toMatchObject({ email, is_oauth: true });
      expect((await browser.post('/v1/auth/okta')).body.message).toBe('Already logged in');

      await dataOf(admin.delete('/v1/user/identities/okta'));
      expect(await outcomeOf(browser.get(ME))).toBe('401 UNAUTHENTICATED');
      expect(await signOn(browser, 'first')).toBe('NOT_LINKED');
    });

    it('refuses an answer that is for another browser, altered, replayed or not signed by the issuer', async () => {
      await link((await addCompany(demo)).admin, 'second');
      const [browser, other] = [await visitor(demo.url), await visitor(demo.url)];
      const tampered = async (name: string, value: string) => {
        const url = new URL(await start(browser));
        url.searchParams.set(name, value);
        return land(browser, await vouch(url.href, 'second'));
      };
      for (const name of ['state', 'nonce', 'code_challenge'])
        expect(await tampered(name, 'x'.repeat(43)), name).toBe('PROVIDER_FAILED');

      lab.isForging = true;
      expect(await signOn(browser, 'second')).toBe('PROVIDER_FAILED');
      lab.isForging = false;

      const callback = await vouch(await start(browser), 'second');
      expect(await land(other, callback)).toBe('FLOW_EXPIRED');
      await start(other);
      expect(await land(other, callback)).toBe('PROVIDER_FAILED');
      other.cookies.set('parapet_sign_on', browser.cookies.get('parapet_sign_on'));
      expect(await outcomeOf(browser.get(ME))).toBe('401 UNAUTHENTICATED');
      expect(await land(browser, callback)).toBe('OK');
      expect(await land(other, callback)).toBe('PROVIDER_FAILED');
    });

    it('accepts an invitation, and leaves a first password to be created', async () => {
      const { admin } = await addCompany(demo);
      const fields = invitee(['standardUser'], { mfa_required: true });
      const invitation = queryOf((await admin.post('/v1/users', fields)).body.invitation.link);
      const browser = await visitor(demo.url);
      const { redirect } = await dataOf(
        browser.post('/v1/invitations/accept', { ...invitation, setup_method: 'oauth' }),
      );
      expect(redirect).toMatch(/^\/login\?.*oauth=true$/);
      expect(await signOn(browser, 'third')).toBe('OK');
      expect(await browser.read(ME)).toMatchObject({
        email: fields.email,
        password_updated_at: null,
      });
      expect(await outcomeOf(browser.get('/v1/risks'))).toBe('200');
      expect(await outcomeOf(browser.post('/v1/invitations/accept', acceptance(invitation)))).toBe(
        '403 INVALID_LINK',
      );
      expect((await browser.delete('/v1/user/identities/okta')).body.message).toContain('only way');

      const age = (minutes: number) =>
        rowsOf(
          demo,
          `update sessions set created_at = now() - make_interval(mins => $1) where method = 'okta'`,
          [minutes],
        );
      await age(16);
      expect(await outcomeOf(browser.put(`${ME}/change-password`, passwordChange()))).toBe(
        '423 CONFIRMATION_REQUIRED',
      );
      await age(1);
      await dataOf(browser.put(`${ME}/change-password`, passwordChange()));
      const byPassword = await Client.signedIn(demo.url, fields.email, NEW_PASSWORD);
      expect(await outcomeOf(byPassword.get('/v1/risks'))).toBe('403 MFA_SETUP_REQUIRED');
    });

    it('still asks for a code from whoever has set one up, and bars an expired company', async () => {
      const { admin, uuid } = await addCompany(demo);
      await link(admin, 'fourth');
      const { secret } = await enrol(admin);
      const browser = await visitor(demo.url);
      expect(await signOn(browser, 'fourth')).toBe('OK');
      expect(await outcomeOf(browser.get(ME))).toBe('401 MFA_CHALLENGE_REQUIRED');
      await dataOf(browser.post('/v1/two-factor-challenge', { code: codeOf(secret, 1) }));
      expect((await browser.read('/v1/login-audits'))[0]).toMatchObject({
        outcome: 'succeeded',
        method: 'okta',
      });
      await dataOf(
        demo.staff.put(`/v1/companies/${uuid}`, { license_expires_at: '2020-01-01T00:00:00Z' }),
      );
      expect(await signOn(await visitor(demo.url), 'fourth')).toBe('LICENSE_EXPIRED');
    });
  },
  ENGINES,
  () => ({ ALLOW_CIDRS: '127.0.0.0/8' }),
);
