import type { Generated } from 'kysely';
import type { RiskTypeKey } from './built-in';

declare module '../../platform/database/tables' {
  interface Tables {
    risk_types: {
      uuid: Generated<string>;
      /** Set on the built-in ones, which checks and importers refer to by it. */
      key: RiskTypeKey | null;
      name: string;
      description: Generated<string>;
    };
  }
}
