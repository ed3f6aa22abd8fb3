import { randomUUID } from 'node:crypto';
import { randomAddress } from './furnished-scope';
import { termsOf } from './furnishings/all';
import { PARENT_DOMAIN } from './parent-domain';
import { nucleiFile } from './scan-files';

// These tables are all that the sweep knows. An input that they do not cover is an error.

/** What `uuid` and `uuids` name, by the path's first word. */
export const COLLECTIONS = {
  ...termsOf('collections'),
  'activity-feed': 'activity',
  'asset-maps': 'link',
  'asset-software': 'software',
  assets: 'asset',
  changes: 'change',
  'dns-records': 'record',
  domains: 'domain',
  'git-repos': 'repository',
  industries: 'industry',
  'ip-addresses': 'address',
  'ip-ranges': 'scopeRange',
  locations: 'address',
  mails: 'mail',
  'out-of-scope-assets': 'outOfScopeRule',
  ports: 'port',
  profiles: 'scopeDomain',
  scans: 'scan',
  'social-media-accounts': 'account',
  'storage-buckets': 'bucket',
  technologies: 'technology',
  'web-applications': 'webApplication',
  comments: 'comment',
  companies: 'company',
  'company-tags': 'tag',
  dashboard: 'company',
  imports: 'import',
  intelligence: 'intelligence',
  organisations: 'organisation',
  'risk-types': 'riskType',
  risks: 'risk',
  'risks-grouped': 'risk',
  severities: 'riskType',
  tags: 'tag',
  'top-risks': 'risk',
  users: 'user',
  vulnerabilities: 'risk',
};

/** What a batch's `uuids` name. Its `parents` are what its name starts with. */
export const BATCHES = {
  ...termsOf('batches'),
  'asset-changes': 'change',
  'asset-children': 'port',
  'asset-links': 'link',
  'company-activity': 'activity',
  'company-assets': 'asset',
  'company-changes': 'change',
  'company-imports': 'import',
  'company-ip-ranges': 'scopeRange',
  'company-locations': 'address',
  'company-out-of-scope-rules': 'outOfScopeRule',
  'company-risk-groups': 'risk',
  'company-risks': 'risk',
  'company-scans': 'scan',
  'company-scope-domains': 'scopeDomain',
  'organisation-companies': 'company',
  'risk-activity': 'activity',
  'risk-comments': 'comment',
};

/** What the other fields name. */
export const REFERENCES = {
  ...termsOf('references'),
  account_manager_uuid: 'user',
  add_tag_uuids: 'tag',
  affectable_uuid: 'asset',
  asset_uuid: 'domain',
  assignable_in: 'company',
  assigned_to: 'user',
  assigned_uuid: 'user',
  commentable_uuid: 'risk',
  company_uuid: 'company',
  domain_uuid: 'seed',
  from_uuid: 'domain',
  industry_uuids: 'industry',
  organisation_uuid: 'organisation',
  parent_uuid: 'asset',
  person_uuid: 'person',
  primary_tag_uuid: 'riskType',
  remove_tag_uuids: 'tag',
  risk_type_uuid: 'riskType',
  risk_uuid: 'risk',
  scan_uuid: 'scan',
  search: 'mark',
  subject_uuid: 'asset',
  tag_uuid: 'tag',
  tag_uuids: 'tag',
  technology_uuids: 'technology',
  to_uuid: 'address',
};

/** Where one operation's field means something else than the tables above say. */
export const EXCEPTIONS = {
  ...termsOf('exceptions'),
  'DELETE /v1/assets uuids': 'bucket',
  'GET /v1/companies/{uuid}/git-repos uuids': 'repository',
  'GET /v1/companies/account-managers uuids': 'user',
  'GET /v1/companies/{uuid}/vulnerabilities/vulnerability-view uuids': 'risk',
  'GET /v1/risks/{uuid}/comments uuids': 'comment',
  'POST /v1/imports/{uuid}/undo uuid': 'freshImport',
  'PUT /v1/risks-grouped/status name': 'riskName',
};

/** Required fields that name no row. An enum or a boolean needs no entry. A key may start with one operation. */
export const PLAIN_VALUES = {
  ...termsOf('plainValues'),
  category: () => 'Swept',
  comment: () => 'Swept',
  email: () => `admin@${PARENT_DOMAIN}`,
  expected_count: () => 1,
  first_name: () => 'Swept',
  last_name: () => 'Swept',
  name: () => randomUUID(),
  note: () => 'Swept',
  risk_index: () => 1,
  severity_uuid: () => 'low',
  unique_name: () => 'Swept',
};

const word = () => `w${randomUUID().slice(0, 8)}`;

/** The `value` of something new, by the path that it is posted to. */
export const NEW_VALUES = {
  ...termsOf('newValues'),
  '/v1/git-repos': () => `https://codeberg.org/${word()}/site`,
  '/v1/ip-ranges': randomAddress,
  '/v1/out-of-scope-assets': () => `${word()}.example`,
  '/v1/profiles/domains': () => `${word()}.example`,
  '/v1/social-media-accounts': () => `https://instagram.com/${word()}`,
  '/v1/storage-buckets': () => `s3://${word()}`,
  '/v1/web-applications': () => `https://${word()}.example`,
};

export const FILES = {
  ...termsOf('files'),
  '/v1/imports': nucleiFile([{ name: 'Swept', host: 'swept.example' }]),
  '/v1/imports/layout': 'Domain\nswept.example\n',
  '/v1/tags/csv': 'Name\nSwept\n',
};

export const ASSET_LISTS = [
  'asset-software',
  'assets',
  'domains',
  'git-repos',
  'ip-addresses',
  'ports',
  'social-media-accounts',
  'storage-buckets',
  'web-applications',
];

/** Optional in the schema, but the handler refuses a request without. */
export const ALSO_REQUIRED = {
  ...termsOf('alsoRequired'),
  ...Object.fromEntries(
    ASSET_LISTS.flatMap((list) => [`PUT /v1/${list}`, `PUT /v1/${list}/{uuid}`]).map((label) => [
      label,
      ['risk_index'],
    ]),
  ),
  'POST /v1/vulnerabilities': ['subject_uuid'],
  'PUT /v1/intelligence': ['status'],
  'PUT /v1/risks': ['status'],
  'PUT /v1/vulnerabilities': ['status'],
};

/** For a field that names rows deep within its value. */
export const WRAPPERS = termsOf('wrappers');
