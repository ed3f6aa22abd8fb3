import { Secret, TOTP } from 'otpauth';
import { hashToken } from '../../platform/tokens';

const PERIOD_SECONDS = 30;
const RECOVERY_CODES = 10;

export function newSecret(): string {
  return new Secret({ size: 20 }).base32;
}

/** What an authenticator app reads from the QR code. */
export function enrolmentUrl(secret: string, issuer: string, email: string): string {
  return new TOTP({ secret, issuer, label: email }).toString();
}

/** The time step that a code is from. One step either way is allowed, for a clock that is off. */
export function stepOf(secret: string, code: string, timestamp = Date.now()): number | undefined {
  const token = code.replace(/\s/g, '');
  if (!/^\d{6}$/.test(token)) return undefined;
  const delta = new TOTP({ secret }).validate({ token, timestamp, window: 1 });
  return delta === null ? undefined : Math.floor(timestamp / 1000 / PERIOD_SECONDS) + delta;
}

/** Each has 120 random bits, which is too many to guess even from its plain hash. */
export function newRecoveryCodes(): string[] {
  return Array.from({ length: RECOVERY_CODES }, () =>
    new Secret({ size: 15 }).base32.toLowerCase().replace(/(.{6})(?!$)/g, '$1-'),
  );
}

export function hashRecoveryCode(code: string): string {
  return hashToken(code.toLowerCase().replace(/[\s-]/g, ''));
}
