import { TOTP } from 'otpauth';
import { Client, DEMO_PASSWORD } from '../../harness/client';

export const NEW_PASSWORD = 'Another-password-2';

/** Somebody who has opened the site, and is not signed in. */
export async function visitor(url: string) {
  const client = new Client(url);
  await client.get('/sanctum/csrf-cookie');
  return client;
}

/** The code of the present time step, or of a later one. */
export function codeOf(secret: string, stepsAhead = 0) {
  return new TOTP({ secret }).generate({ timestamp: Date.now() + stepsAhead * 30_000 });
}

/** Turns MFA on. It spends the present code, so the next that works is `codeOf(secret, 1)`. */
export async function enrol(client: Client, password = DEMO_PASSWORD) {
  await client.post('/v1/user/confirm-password', { password });
  await client.post('/v1/user/two-factor-authentication');
  const { secret } = await client.read('/v1/user/two-factor-qr-code');
  const code = codeOf(secret);
  const { body } = await client.post('/v1/user/confirmed-two-factor-authentication', { code });
  return { secret, code, recoveryCodes: body.data.recovery_codes };
}

export function passwordChange(password = NEW_PASSWORD, current?: string) {
  return { current_password: current, new_password: password, new_password_confirm: password };
}

export function acceptance({ token, email }, password = DEMO_PASSWORD) {
  return { token, email, setup_method: 'password', password, password_confirmation: password };
}

export function queryOf(link: string) {
  return Object.fromEntries(new URL(link).searchParams);
}

export function invitee(roles: string[], fields = {}) {
  return {
    first_name: 'Invited',
    last_name: 'User',
    email: `${crypto.randomUUID()}@test.example`,
    roles,
    ...fields,
  };
}
