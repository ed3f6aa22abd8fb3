import type { SignInProviderKey } from '../../generated/resolvers';

const KEYS: SignInProviderKey[] = ['GOOGLE', 'AZURE', 'OKTA'];

/** The provider that a login came through. Null for a password. */
export function providerOf(method: string): SignInProviderKey | null {
  return KEYS.find((key) => key === method.toUpperCase()) ?? null;
}
