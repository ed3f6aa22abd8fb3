import { expect, it } from 'vitest';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { tokenOf } from './support/credentials';
import { operationsOf } from './support/operations';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { codeOf, enrol, NEW_PASSWORD, passwordChange } from './support/sign-in';

const ME = '/v1/users/me';
const FACTOR = '/v1/user/two-factor-authentication';

describeDemo('multi-factor authentication', (demo) => {
  const answer = (client: Client, body: object) =>
    outcomeOf(client.post('/v1/two-factor-challenge', body));
  const challenged = (email: string) => Client.signedIn(demo.url, email);

  it('is set up after a password and a first code, and then never shows its secret', async () => {
    const { admin, adminUuid, email } = await addCompany(demo);
    const other = await Client.signedIn(demo.url, email);
    expect(await outcomeOf(admin.post(FACTOR))).toBe('423 CONFIRMATION_REQUIRED');
    await dataOf(admin.post('/v1/user/confirm-password', { password: DEMO_PASSWORD }));
    await dataOf(admin.post(FACTOR));
    const {
      secret,
      svg,
      replaces_old_entry: isOld,
    } = await admin.read('/v1/user/two-factor-qr-code');
    expect([svg.slice(0, 4), isOld]).toEqual(['<svg', false]);
    await rowsOf(demo, `update users set created_at = '2025-10-02' where uuid = $1`, [adminUuid]);
    expect((await admin.read('/v1/user/two-factor-qr-code')).replaces_old_entry).toBe(true);
    const confirm = (code: string) =>
      admin.post('/v1/user/confirmed-two-factor-authentication', { code });
    expect(await outcomeOf(confirm(codeOf(secret, 5)))).toBe('422 INVALID');
    expect((await admin.read(ME)).mfa_enabled).toBe(false);
    const { recovery_codes: codes } = await dataOf(confirm(codeOf(secret)));
    expect(await outcomeOf(other.get(ME))).toBe('401 UNAUTHENTICATED');
    expect(await outcomeOf(admin.get('/v1/user/two-factor-qr-code'))).toBe('409 CONFLICT');
    expect(await outcomeOf(admin.post(FACTOR))).toBe('409 CONFLICT');
    const stored = JSON.stringify(
      await rowsOf(
        demo,
        'select f::text from second_factors f union all select a::text from audit_log a',
      ),
    );
    expect([secret, ...codes].filter((text) => stored.includes(text))).toEqual([]);
  });

  it('takes each code once, however many logins bring it, and changes the cookie', async () => {
    const { admin, email } = await addCompany(demo);
    const { secret, code: spent, recoveryCodes } = await enrol(admin);
    const clients = [await challenged(email), await challenged(email), await challenged(email)];
    expect(await answer(clients[0], { code: spent })).toBe('422 INVALID');
    const code = codeOf(secret, 1);
    expect((await Promise.all(clients.map((client) => answer(client, { code })))).sort()).toEqual([
      '204',
      '422 INVALID',
      '422 INVALID',
    ]);

    const [first, second] = [await challenged(email), await challenged(email)];
    const stolen = new Client(demo.url);
    for (const [name, value] of first.cookies) stolen.cookies.set(name, value);
    expect(await answer(first, { recovery_code: recoveryCodes[0].toUpperCase() })).toBe('204');
    expect(await answer(second, { recovery_code: recoveryCodes[0] })).toBe('422 INVALID');
    expect(await first.read('/v1/user/two-factor-recovery-codes')).toEqual({ count: 9 });
    expect(await outcomeOf(stolen.get(ME))).toBe('401 UNAUTHENTICATED');
    await dataOf(admin.post('/v1/user/two-factor-recovery-codes'));
    expect(await answer(second, { recovery_code: recoveryCodes[1] })).toBe('422 INVALID');
  });

  it('locks after five wrong codes, through aliases too, and a new login buys no more', async () => {
    const { admin, adminUuid, email } = await addCompany(demo);
    const { secret } = await enrol(admin);
    const guesses = [...Array(7).keys()].map(
      (index) =>
        `g${index}: sessionChallengeAnswer(input: { code: "${codeOf(secret, index + 9)}" }) { userErrors { code } }`,
    );
    const data = await graphOf(await challenged(email), `mutation { ${guesses.join(' ')} }`);
    expect(Object.values(data).map(({ userErrors }) => userErrors[0].code)).toEqual([
      ...Array(5).fill('INVALID'),
      'LOCKED_OUT',
      'LOCKED_OUT',
    ]);
    const again = await challenged(email);
    expect(await answer(again, { code: codeOf(secret, 1) })).toBe('429 LOCKED_OUT');
    await dataOf(demo.staff.put(`/v1/users/${adminUuid}/remove-temp-lockout`));
    expect(await answer(again, { code: codeOf(secret, 1) })).toBe('204');
  });

  it('is turned off only with a fresh password, or by an admin', async () => {
    const { admin, uuid, adminUuid } = await addCompany(demo);
    await enrol(admin);
    await rowsOf(
      demo,
      `update sessions set confirmed_at = now() - interval '16 minutes' where user_uuid = $1`,
      [adminUuid],
    );
    expect(await outcomeOf(admin.delete(FACTOR))).toBe('423 CONFIRMATION_REQUIRED');
    expect(await outcomeOf(admin.put(`/v1/users/${adminUuid}/remove-mfa`))).toBe('403 FORBIDDEN');
    await dataOf(admin.post('/v1/user/confirm-password', { password: DEMO_PASSWORD }));
    await dataOf(admin.delete(FACTOR));
    expect((await admin.read(ME)).mfa_enabled).toBe(false);

    const user = await addUser(demo, uuid, 'standardUser');
    await enrol(user.client);
    expect((await dataOf(admin.put(`/v1/users/${user.uuid}/remove-mfa`))).account.mfa_enabled).toBe(
      false,
    );
    expect(await outcomeOf(user.client.get(ME))).toBe('401 UNAUTHENTICATED');
    expect(await outcomeOf((await Client.signedIn(demo.url, user.email)).get(ME))).toBe('200');
  });

  /** The operations that get past the refusal. An unknown query field stops them short of any effect. */
  async function openDespite(client: Client, refusal: string) {
    const open = [];
    for (const { label, method, path, permission } of await operationsOf(demo.staff)) {
      if (permission === 'public') continue;
      const address = `${path.replace(/{\w+}/g, crypto.randomUUID())}?unknown=1`;
      if ((await outcomeOf(client.send(method, address))) !== refusal) open.push(label);
    }
    return open.sort();
  }

  it('keeps a login that has something left to do from every other route', async () => {
    const { admin, uuid, adminUuid, email } = await addCompany(demo);
    const token = await tokenOf(admin);
    await dataOf(demo.staff.put(`/v1/companies/${uuid}/mfa`, { mfa_required: true }));
    await dataOf(demo.staff.put(`/v1/users/${adminUuid}`, { password_change_required: true }));
    expect(await outcomeOf(admin.get(ME))).toBe('401 UNAUTHENTICATED');

    const client = await Client.signedIn(demo.url, email);
    expect(await openDespite(client, '403 PASSWORD_CHANGE_REQUIRED')).toEqual([
      `GET ${ME}`,
      `GET ${ME}/support-requests`,
      `PUT ${ME}/change-password`,
      `PUT ${ME}/force-change-password`,
    ]);
    await dataOf(client.put(`${ME}/force-change-password`, passwordChange()));
    expect(await openDespite(client, '403 MFA_SETUP_REQUIRED')).toEqual([
      'GET /v1/user/two-factor-qr-code',
      `GET ${ME}`,
      `GET ${ME}/support-requests`,
      'POST /v1/user/confirm-password',
      'POST /v1/user/confirmed-two-factor-authentication',
      `POST ${FACTOR}`,
    ]);
    expect((await client.graphql('{ risks { totalCount } }')).errors).toMatchObject([
      { message: 'You need to enable mfa.' },
    ]);
    await enrol(client, NEW_PASSWORD);
    expect(await outcomeOf(client.get('/v1/risks'))).toBe('200');

    const waiting = await Client.signedIn(demo.url, email, NEW_PASSWORD);
    expect(await openDespite(waiting, '401 MFA_CHALLENGE_REQUIRED')).toEqual([]);
    expect(await graphOf(waiting, '{ viewer { email } isMfaChallengePending }')).toEqual({
      viewer: null,
      isMfaChallengePending: true,
    });
    expect(await outcomeOf(token.client.get('/v1/risks'))).toBe('200');
  });
});
