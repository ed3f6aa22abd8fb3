import type { Generated } from 'kysely';
import type { ConversationStatus } from '../conversations/turns';

declare module '../../platform/database/tables' {
  interface Tables {
    vip_profiles: {
      uuid: Generated<string>;
      company_uuid: string;
      person_uuid: string;
      /** The account that has, or last had, this profile. */
      holder_uuid: string | null;
      created_at: Generated<string>;
    };
    vip_settings: {
      uuid: Generated<string>;
      company_uuid: string;
      vip_profile_uuid: string;
      type: 'notes' | 'social_media';
      value: string;
      created_at: Generated<string>;
    };
    vip_messages: {
      uuid: Generated<string>;
      company_uuid: string;
      vip_profile_uuid: string;
      author_uuid: Generated<string | null>;
      body: string;
      /** Written by the product, to tell the VIP what its author did. */
      is_notice: boolean;
      leaves: ConversationStatus | null;
      created_at: Generated<string>;
    };
  }
}
