import { fetchQuery, graphql } from 'react-relay';
import type { Environment } from 'relay-runtime';
import { solveChallenge, type Challenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/web/pbkdf2';
import type { captchaQuery } from '../../__generated__/captchaQuery.graphql';

const query = graphql`
  query captchaQuery {
    captchaChallenge
  }
`;

/** Does the proof of work, and gives it as an ALTCHA payload. */
export async function solveCaptcha(environment: Environment): Promise<string> {
  if (!isSecureContext) throw new Error('This form works only over HTTPS.');
  const text = (await fetchQuery<captchaQuery>(environment, query, {}).toPromise())
    ?.captchaChallenge;
  const challenge: Challenge = JSON.parse(text ?? '');
  const solution = await solveChallenge({ challenge, deriveKey });
  if (!solution) throw new Error('Verification failed. Please try again.');
  return btoa(JSON.stringify({ challenge, solution }));
}
