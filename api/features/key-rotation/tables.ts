import type { Generated } from 'kysely';

declare module '../../platform/database/tables' {
  interface Tables {
    secret_keys: { fingerprint: string; first_used_at: Generated<string> };
  }
}
