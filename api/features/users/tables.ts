import type { Generated } from 'kysely';
import type { EmailChoices } from '../notifications/schemas';

declare module '../../platform/database/tables' {
  interface Tables {
    users: {
      uuid: Generated<string>;
      company_uuid: string | null;
      person_uuid: string | null;
      email: string;
      first_name: string;
      last_name: string;
      mobile: string | null;
      telephone: string | null;
      is_customer: boolean;
      roles: string[];
      password_change_required: Generated<boolean>;
      mfa_required: Generated<boolean>;
      mfa_enabled: Generated<boolean>;
      /** Until they have accepted, and so have no way to sign in. */
      is_invited: Generated<boolean>;
      is_demo: Generated<boolean>;
      /** Null while they have no password. */
      password_updated_at: string | null;
      last_login_at: string | null;
      signature: string | null;
      /** Only the choices that they have made. */
      notification_emails: Generated<Partial<EmailChoices>>;
      gravatar: Generated<boolean>;
      avatar_updated_at: string | null;
      created_at: Generated<string>;
    };
    avatars: { user_uuid: string; image: Buffer };
  }
}
