import { Secret } from 'otpauth';
import { describe, expect, it } from 'vitest';
import { enrolmentUrl, hashRecoveryCode, newRecoveryCodes, stepOf } from './codes';

const SECRET = Secret.fromLatin1('12345678901234567890').base32;

describe('authentication codes', () => {
  // RFC 6238, appendix B, for SHA-1. A six-digit code is the end of the eight-digit one.
  it.each([
    [59, 0x1, '94287082'],
    [1111111109, 0x23523ec, '07081804'],
    [1111111111, 0x23523ed, '14050471'],
    [1234567890, 0x273ef07, '89005924'],
    [2000000000, 0x3f940aa, '69279037'],
    [20000000000, 0x27bc86aa, '65353130'],
  ])('takes the code of RFC 6238 at %i seconds', (seconds, step, code) => {
    expect(stepOf(SECRET, code.slice(2), seconds * 1000)).toBe(step);
  });

  it('allows one step of drift and no more', () => {
    const at = (drift) => stepOf(SECRET, '005 924', (1234567890 + drift * 30) * 1000);
    expect([-2, -1, 1, 2].map(at)).toEqual([undefined, 0x273ef07, 0x273ef07, undefined]);
  });

  it('refuses what is not six digits', () => {
    for (const code of ['', '5924', '89005924', '٠٠٥٩٢٤', '00592é'])
      expect(stepOf(SECRET, code, 1234567890_000)).toBeUndefined();
  });

  it('keeps an address whole in the enrolment link', () => {
    const url = new URL(enrolmentUrl(SECRET, 'Parapet', 'a&secret=b@acme.example'));
    expect(url.searchParams.getAll('secret')).toEqual([SECRET]);
  });

  it('reads a recovery code however it is typed', () => {
    const codes = newRecoveryCodes();
    expect(new Set(codes).size).toBe(10);
    expect(codes[0]).toMatch(/^[a-z2-7]{6}(-[a-z2-7]{6}){3}$/);
    const retyped = ` ${codes[0].toUpperCase().replaceAll('-', ' ')}\n`;
    expect(hashRecoveryCode(retyped)).toBe(hashRecoveryCode(codes[0]));
  });
});
