import type { Generated } from 'kysely';

declare module '../../platform/database/tables' {
  interface Tables {
    /** It counts only once its user has `mfa_enabled`. Until then it is being set up. */
    second_factors: {
      user_uuid: string;
      sealed_secret: string;
      /** The time step of the last code that was accepted. No code up to it is taken again. */
      last_step: Generated<number>;
      recovery_hashes: Generated<string[]>;
    };
  }
}
