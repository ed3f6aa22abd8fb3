import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import type { Tables } from '../../platform/database/tables';
import { ApiError, invalid } from '../../platform/errors';
import type { ProviderSettings, ProviderUpdate } from './schemas';
import { PROVIDERS, type ProviderKey } from './tables';

export type Provider = Omit<Tables['sign_in_providers'], 'sealed_secret'> & { secret: string };

// Microsoft's issuer has the tenant in it, and Okta's the organisation, so neither has a default.
const UNCONFIGURED: Record<ProviderKey, { label: string; issuer: string }> = {
  google: { label: 'Google', issuer: 'https://accounts.google.com' },
  azure: { label: 'Microsoft', issuer: '' },
  okta: { label: 'Okta', issuer: '' },
};

export const contextOf = (key: string): string => `client secret at ${key}`;

export function redirectUriOf(origin: string, key: ProviderKey): string {
  return `${origin}/v1/auth/${key}/callback`;
}

export async function listProviders(scope: Scope, origin?: string): Promise<ProviderSettings[]> {
  requireStaff(scope.actor);
  const rows = await scope.db.selectFrom('sign_in_providers').selectAll().execute();
  return PROVIDERS.map((provider) => {
    const row = rows.find((stored) => stored.provider === provider);
    return {
      ...(row ?? { ...UNCONFIGURED[provider], provider, enabled: false, client_id: '' }),
      has_secret: row !== undefined,
      redirect_uri: origin ? redirectUriOf(origin, provider) : null,
    };
  });
}

async function findProvider(
  { db, secrets }: Scope,
  key: ProviderKey,
): Promise<Provider | undefined> {
  const row = await db
    .selectFrom('sign_in_providers')
    .selectAll()
    .where('provider', '=', key)
    .executeTakeFirst();
  if (!row) return undefined;
  const { sealed_secret: sealed, ...settings } = row;
  return { ...settings, secret: secrets.open(sealed, contextOf(key)) };
}

export async function getEnabledProvider(scope: Scope, key: ProviderKey): Promise<Provider> {
  const provider = await findProvider(scope, key);
  if (provider?.enabled) return provider;
  const { label } = provider ?? UNCONFIGURED[key];
  throw new ApiError(409, 'PROVIDER_DISABLED', `${label} sign-in is not enabled.`);
}

/** The provider as the input would leave it. A stored secret is never sent to another issuer. */
export async function draftProvider(
  scope: Scope,
  key: ProviderKey,
  { client_secret: given, ...input }: ProviderUpdate,
): Promise<Provider> {
  requireStaff(scope.actor);
  const stored = given ? undefined : await findProvider(scope, key);
  const secret = given ?? (stored?.issuer === input.issuer ? stored.secret : undefined);
  if (!secret) throw invalid('client_secret', 'Enter the client secret for this issuer.');
  return { ...input, provider: key, label: input.label ?? UNCONFIGURED[key].label, secret };
}

export async function saveProvider(scope: Scope, { secret, ...settings }: Provider): Promise<void> {
  const row = {
    ...settings,
    sealed_secret: scope.secrets.seal(secret, contextOf(settings.provider)),
  };
  await scope.db
    .insertInto('sign_in_providers')
    .values(row)
    .onConflict((conflict) => conflict.column('provider').doUpdateSet(row))
    .execute();
  const action = 'sign_in_provider.updated';
  await audit(scope, { companyUuid: null, action, subjectUuids: [], changes: settings });
}
