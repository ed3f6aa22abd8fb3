import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import type { StoredIntegration } from './tables';

export const SIGNING_PREFIX = 'whsec_';

const credentials = z.object({
  url: z.string(),
  /** A webhook's signing secret, or Jira's API token. Empty for the others. */
  key: z.string(),
  /** A replaced signing secret, which also signs until then. */
  previous: z.object({ key: z.string(), until: z.string() }).optional(),
});
export type Credentials = z.infer<typeof credentials>;

export const contextOf = (uuid: string): string => `integration:${uuid}`;

export function sealCredentials({ secrets }: Scope, uuid: string, plain: Credentials): string {
  return secrets.seal(JSON.stringify(plain), contextOf(uuid));
}

export function openCredentials(
  { secrets }: Scope,
  { uuid, sealed }: StoredIntegration,
): Credentials {
  return credentials.parse(JSON.parse(secrets.open(sealed, contextOf(uuid))));
}

export function newSigningSecret(): string {
  return SIGNING_PREFIX + randomBytes(32).toString('base64');
}
