import { z } from 'zod';
import { name, storedTime, storedUuid, webAddress } from '../../platform/http/fields';
import { PROVIDERS } from './tables';

const provider = z.enum(PROVIDERS);
export const byProvider = z.object({ provider });

export const offeredProvider = z
  .object({ provider, label: z.string(), enabled: z.boolean() })
  .meta({ id: 'SignInProvider' });

export const providerSettings = z
  .object({
    ...offeredProvider.shape,
    issuer: z.string(),
    client_id: z.string(),
    has_secret: z.boolean(),
    redirect_uri: z
      .string()
      .nullable()
      .describe('To register there. Null until PUBLIC_URL is set.'),
  })
  .meta({ id: 'SignInProviderSettings' });
export type ProviderSettings = z.infer<typeof providerSettings>;

function isIssuer(text: string): boolean {
  if (!URL.canParse(text)) return true;
  const { protocol, hostname, pathname, search, hash, username } = new URL(text);
  const isSafe = protocol === 'https:' || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  // Given a document's own address, the client would believe whichever issuer that names.
  return isSafe && !pathname.includes('/.well-known') && search + hash + username === '';
}

export const providerUpdate = z.object({
  enabled: z.boolean(),
  label: name.max(30).optional().describe('What its button says.'),
  issuer: webAddress.refine(
    isIssuer,
    'An issuer starts with https://, and has no /.well-known part or query.',
  ),
  client_id: name,
  client_secret: z.string().min(1).max(2048).optional().describe('Left out, it stays as it is.'),
});
export type ProviderUpdate = z.infer<typeof providerUpdate>;

export const identity = z
  .object({ uuid: storedUuid, provider, email: z.string().nullable(), created_at: storedTime })
  .meta({ id: 'Identity' });
export type Identity = z.infer<typeof identity>;
