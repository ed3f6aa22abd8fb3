import { sql, type RawBuilder } from 'kysely';
import type { Permission } from '../../platform/access/permissions';

/** The tables of an export, by what it takes to read them. A test fails on one that is neither here nor in LEFT_OUT. */
export const EXPORTED: [Permission, string[]][] = [
  [
    'companies:view',
    ['data_access_grants', 'license_addons', 'term_acceptances', 'upgrade_requests'],
  ],
  ['users:viewAny', ['users']],
  [
    'domains:viewAny',
    [
      'asset_filters',
      'company_industries',
      'company_technologies',
      'ip_ranges',
      'profile_domains',
      'search_terms',
      'technologies',
    ],
  ],
  [
    'assets:viewAny',
    [
      'asset_changes',
      'asset_counts',
      'asset_links',
      'asset_tags',
      'assets',
      'brand_images',
      'brands',
      'dns_records',
      'scan_scopes',
      'scanner_runs',
      'scanner_targets',
      'scans',
    ],
  ],
  [
    'risks:viewAny',
    [
      'comments',
      'dark_web_results',
      'events',
      'imports',
      'leaked_credentials',
      'risk_details',
      'risk_tags',
      'risk_tickets',
      'risks',
      'tags',
      'threat_score_snapshots',
      'threat_scores',
    ],
  ],
  ['intelligence:viewAny', ['logo_matches', 'look_alike_searches', 'look_alikes', 'mentions']],
  ['attackVectors:viewAny', ['attack_vectors']],
  ['people:viewAny', ['emails', 'people']],
  ['vipProfiles:viewAny', ['vip_messages', 'vip_profiles', 'vip_settings']],
  [
    'suppliers:viewAny',
    ['supplier_accreditations', 'supplier_disputes', 'supplier_products', 'suppliers'],
  ],
  ['takedowns:viewAny', ['takedown_evidence', 'takedown_notices', 'takedowns']],
  ['reports:viewAny', ['report_schedules', 'reports']],
  ['media:viewAny', ['media', 'organisation_images']],
  ['personalAccessTokens:viewAny', ['api_credentials', 'api_request_logs']],
  ['integrations:viewAny', ['integrations']],
  ['quotes:viewAny', ['quotes']],
  ['leadCaptureForms:viewAny', ['lead_forms', 'lead_previews', 'leads']],
  ['audit:viewAny', ['audit_log']],
];

/** The product's own bookkeeping, and what only staff may read. */
export const LEFT_OUT = [
  'asset_checks',
  'changes',
  'closed_addresses',
  'collaborators',
  'company_checks',
  'company_plugins',
  'import_journal',
  'import_notes',
  'import_steps',
  'integration_deliveries',
  'leak_searches',
  'notifications',
  'pending_changes',
  'plugin_days',
  'plugin_logs',
  'report_contents',
  'risk_days',
  'risk_moves',
  'risk_reads',
  'risk_rollups',
  'skipped_scope_steps',
  'source_requests',
  'support_requests',
  'untold_events',
  'verification_links',
];

/** Secrets, and what tells of outsiders, of other tenants or of checks that staff have hidden. */
export const DROPPED_COLUMNS: Record<string, string[]> = {
  audit_log: ['ip_address', 'user_company_uuid'],
  dark_web_results: ['logins'],
  imports: ['preview'],
  integrations: ['sealed'],
  leaked_credentials: ['passwords', 'hashes'],
  profile_domains: ['dns_token'],
  quotes: ['token_hash'],
  report_schedules: ['account_addresses'],
  // A guess at a guarded address could be checked against the fingerprint.
  risks: ['fingerprint', 'resolved_comment', 'search_text'],
  scans: ['checks', 'resting_plugins'],
};

/** Further members of a row `t`: what it would be hard to use without, and the open part of a dropped column. */
export const ADDED: Record<string, RawBuilder<unknown>> = {
  risks: sql`jsonb_build_object('risk_type', (select name from risk_types where uuid = t.risk_type_uuid),
    'resolved_comment', case when t.guard is distinct from 'on' or t.person_uuid = app_person() then t.resolved_comment end)`,
  risk_tags: sql`jsonb_build_object('tag', (select name from tags where uuid = t.tag_uuid))`,
  asset_tags: sql`jsonb_build_object('tag', (select name from tags where uuid = t.tag_uuid))`,
  company_industries: sql`jsonb_build_object('industry', (select name from industries where uuid = t.industry_uuid))`,
  company_technologies: sql`jsonb_build_object('technology', (select name from technologies where uuid = t.technology_uuid))`,
  suppliers: sql`(select jsonb_build_object('domain', domain, 'score', score)
    from supplier_assessments where uuid = t.assessment_uuid)`,
  dark_web_results: sql`jsonb_build_object('logins',
    (select coalesce(jsonb_agg(login - 'sealed'), '[]') from jsonb_array_elements(t.logins) as login))`,
};

const UNPUBLISHED = sql`(select uuid from risks where review <> 'approved')`;

/** For someone who may not review: what concerns only published risks. */
export function isPublished(table: string, columns: readonly string[]): RawBuilder<boolean> {
  if (table === 'risks') return sql`review = 'approved'`;
  if (table === 'events') return sql`subject_uuid not in ${UNPUBLISHED}`;
  if (table === 'audit_log') return sql`coalesce(subject_uuids[1] not in ${UNPUBLISHED}, true)`;
  const belongsToRisk = columns.includes('risk_uuid') && table !== 'takedowns';
  return belongsToRisk ? sql`coalesce(risk_uuid not in ${UNPUBLISHED}, true)` : sql`true`;
}
