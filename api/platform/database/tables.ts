import type { Generated } from 'kysely';
import type { Grant, Reach } from '../access/permissions';

/** Each feature adds its own tables to this interface, in its `tables.ts`. */
export interface Tables {
  roles: { uuid: Generated<string>; name: string; reach: Reach; permissions: Grant[] };
  collaborators: { company_uuid: string; user_uuid: string };
  audit_log: {
    uuid: Generated<string>;
    company_uuid: string | null;
    user_uuid: string | null;
    user_name: string | null;
    user_company_uuid: string | null;
    impersonator_uuid: string | null;
    impersonator_name: string | null;
    action: string;
    subject_uuids: string[];
    changes: object;
    credential_uuid: string | null;
    request_id: string | null;
    ip_address: string | null;
    created_at: Generated<string>;
  };
  events: {
    uuid: Generated<string>;
    sequence: Generated<number>;
    company_uuid: string;
    user_uuid: string | null;
    event: string;
    subject_type: 'risk' | 'import' | 'company' | 'takedown' | 'attack_vector' | 'supplier';
    subject_uuid: string;
    subject: string;
    description: string;
    severity: number | null;
    data: object;
    /** Of the risks that it tells of, for a free licence's locks. */
    found_by: Generated<string[]>;
    in_feed: boolean;
    is_internal: boolean;
    /** Its user did it in a request, and did not just begin the job that did. */
    is_by_hand: Generated<boolean>;
    created_at: string;
  };
  untold_events: {
    uuid: Generated<string>;
    company_uuid: string;
    event_uuids: string[];
    import_uuid: string | null;
    has_findings: boolean;
    created_at: Generated<string>;
  };
}
