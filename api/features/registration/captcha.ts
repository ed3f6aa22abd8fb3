import { randomInt } from 'node:crypto';
import { createChallenge, verifySolution } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import { z } from 'zod';
import { invalid } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { addMinutes, now } from '../../platform/time';

// A proof of work: a browser spends about a second on it, and no third party hears of the visit.

const VALID_MINUTES = 20;

export const captchaChallenge = z
  .object({
    parameters: z.object({
      algorithm: z.string(),
      nonce: z.string(),
      salt: z.string(),
      cost: z.number(),
      keyLength: z.number(),
      keyPrefix: z.string(),
      expiresAt: z.number().optional(),
    }),
    signature: z.string().optional(),
  })
  .meta({ id: 'CaptchaChallenge' });

const answer = z.object({
  challenge: captchaChallenge,
  solution: z.object({ counter: z.number(), derivedKey: z.string() }),
});

export function issueCaptcha({ secrets }: Services): Promise<z.infer<typeof captchaChallenge>> {
  return createChallenge({
    algorithm: 'PBKDF2/SHA-256',
    cost: 5000,
    counter: randomInt(300, 900),
    deriveKey,
    expiresAt: new Date(addMinutes(now(), VALID_MINUTES)),
    hmacSignatureSecret: secrets.sign('captcha'),
  });
}

async function solvedNonce({ secrets }: Services, token: string): Promise<string | undefined> {
  const given = answer.parse(JSON.parse(Buffer.from(token, 'base64').toString()));
  for (const hmacSignatureSecret of secrets.signatures('captcha')) {
    const { verified } = await verifySolution({ ...given, deriveKey, hmacSignatureSecret });
    if (verified) return given.challenge.parameters.nonce;
  }
  return undefined;
}

/** `token` is an ALTCHA payload: the challenge and its solution, as JSON in base64. Each is taken once. */
export async function spendCaptcha(services: Services, token: string): Promise<void> {
  const nonce = await solvedNonce(services, token).catch(() => undefined);
  const spent =
    nonce &&
    (await services.database.owner
      .insertInto('spent_captchas')
      .values({ nonce, expires_at: addMinutes(now(), VALID_MINUTES) })
      .onConflict((conflict) => conflict.doNothing())
      .returning('nonce')
      .executeTakeFirst());
  if (!spent)
    throw invalid('captcha_token', 'Verification failed. Please try again.', 'CAPTCHA_FAILED');
}
