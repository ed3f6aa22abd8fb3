import type { Generated } from 'kysely';

export const PROVIDERS = ['google', 'azure', 'okta'] as const;
export type ProviderKey = (typeof PROVIDERS)[number];

declare module '../../platform/database/tables' {
  interface Tables {
    sign_in_providers: {
      provider: ProviderKey;
      enabled: boolean;
      label: string;
      issuer: string;
      client_id: string;
      sealed_secret: string;
    };
    /** Who a user is at a provider. Its address is only shown, and never signs anybody in. */
    identities: {
      uuid: Generated<string>;
      user_uuid: string;
      provider: ProviderKey;
      issuer: string;
      subject: string;
      email: string | null;
      created_at: Generated<string>;
    };
  }
}
