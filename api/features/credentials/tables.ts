import type { Generated } from 'kysely';
import type { TokenScope } from './scopes';

export type CredentialKind = 'token' | 'oauth_client';

declare module '../../platform/database/tables' {
  interface Tables {
    api_credentials: {
      uuid: Generated<string>;
      company_uuid: string;
      organisation_uuid: string | null;
      creator_uuid: string;
      kind: CredentialKind;
      name: string;
      hint: string;
      scopes: TokenScope[];
      expires_at: string;
      last_used_at: string | null;
      created_at: Generated<string>;
    };
    api_secrets: {
      hash: string;
      credential_uuid: string;
      is_bearer: boolean;
      scopes: TokenScope[] | null;
      expires_at: string | null;
    };
    api_request_logs: {
      uuid: Generated<string>;
      company_uuid: string;
      credential_uuid: string;
      credential_name: string;
      method: string;
      path: string;
      graphql_operation: string | null;
      status: number;
      error_code: string | null;
      duration_ms: number;
      ip_address: string;
      request_id: string;
      created_at: string;
    };
  }
}
