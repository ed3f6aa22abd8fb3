import { fetchQuery, graphql } from 'react-relay';
import type { Environment } from 'relay-runtime';
import type { captchaQuery } from '../../__generated__/captchaQuery.graphql';
import { prove } from './proof-of-work';

const query = graphql`
  query captchaQuery {
    captchaChallenge
  }
`;

/** Does the proof of work, and gives it as an ALTCHA payload. */
export async function solveCaptcha(environment: Environment): Promise<string> {
  const text = (await fetchQuery<captchaQuery>(environment, query, {}).toPromise())
    ?.captchaChallenge;
  return prove(JSON.parse(text ?? ''));
}
