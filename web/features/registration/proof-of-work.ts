import { solveChallenge, type Challenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/web/pbkdf2';

/** Solves a challenge, and gives it as an ALTCHA payload. */
export async function prove(challenge: Challenge): Promise<string> {
  if (!isSecureContext) throw new Error('This form works only over HTTPS.');
  const solution = await solveChallenge({ challenge, deriveKey });
  if (!solution) throw new Error('Verification failed. Please try again.');
  return btoa(JSON.stringify({ challenge, solution }));
}
