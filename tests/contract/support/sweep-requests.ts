import { randomUUID } from 'node:crypto';
import type { Client } from '../../harness/client';
import type { Operation } from './operations';
import { nucleiFile } from './scan-files';

// The tables below are all that the sweep knows. An input that they do not cover is an error.

/** What `uuid`, `uuids` and `parents` name, by the path's first word (a batch's second). */
const COLLECTIONS = {
  'activity-feed': 'activity',
  assets: 'asset',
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

/** What the other fields name. */
const REFERENCES = {
  account_manager_uuid: 'user',
  affectable_uuid: 'asset',
  assignable_in: 'company',
  assigned_to: 'user',
  assigned_uuid: 'user',
  commentable_uuid: 'risk',
  company_uuid: 'company',
  organisation_uuid: 'organisation',
  parent_uuid: 'asset',
  person_uuid: 'person',
  primary_tag_uuid: 'riskType',
  risk_type_uuid: 'riskType',
  risk_uuid: 'risk',
  search: 'mark',
  subject_uuid: 'asset',
  tag_uuid: 'tag',
  tag_uuids: 'tag',
};

/** Where one operation's field means something else than the tables above say. */
const EXCEPTIONS = {
  'GET /v1/batches/company-activity uuids': 'activity',
  'GET /v1/batches/company-assets uuids': 'asset',
  'GET /v1/batches/company-imports uuids': 'import',
  'GET /v1/batches/company-risk-groups uuids': 'risk',
  'GET /v1/batches/company-risks uuids': 'risk',
  'GET /v1/batches/organisation-companies uuids': 'company',
  'GET /v1/batches/risk-activity uuids': 'activity',
  'GET /v1/batches/risk-comments uuids': 'comment',
  'GET /v1/companies/account-managers uuids': 'user',
  'GET /v1/companies/{uuid}/vulnerabilities/vulnerability-view uuids': 'risk',
  'GET /v1/risks/{uuid}/comments uuids': 'comment',
  'PUT /v1/risks-grouped/status name': 'riskName',
};

/** Required fields that name no row. An enum or a boolean needs no entry. */
const PLAIN_VALUES = {
  category: () => 'Swept',
  comment: () => 'Swept',
  expected_count: () => 1,
  first_name: () => 'Swept',
  last_name: () => 'Swept',
  name: () => randomUUID(),
  severity_uuid: () => 'low',
  unique_name: () => 'Swept',
};

const FILES = {
  '/v1/imports': nucleiFile([{ name: 'Swept', host: 'swept.example' }]),
  '/v1/tags/csv': 'Name\nSwept\n',
};

/** Optional in the schema, but the handler refuses a request without. */
const ALSO_REQUIRED = {
  'POST /v1/vulnerabilities': ['subject_uuid'],
  'PUT /v1/intelligence': ['status'],
  'PUT /v1/risks': ['status'],
  'PUT /v1/vulnerabilities': ['status'],
};

export interface Slot {
  /** Such as `body.filter.company_uuid`. */
  at: string;
  /** The key, in a tenant's `values`, of what it names. Undefined for a plain value. */
  kind?: string;
  isRequired: boolean;
  isList: boolean;
  plainValue?: () => unknown;
}

function kindOf({ label, path }: Operation, field: string, schema: object) {
  const [, , first, second] = path.split('/');
  const batchOf = first === 'batches' ? second.split('-')[0] : undefined;
  const isOwn = ['uuid', 'uuids'].includes(field);
  const kind =
    EXCEPTIONS[`${label} ${field}`] ??
    (field === 'parents' ? batchOf : isOwn ? COLLECTIONS[first] : REFERENCES[field]);
  if (!kind && JSON.stringify(schema).includes('"format":"uuid"')) {
    throw new Error(`${label}: the sweep does not know what "${field}" names.`);
  }
  return kind;
}

function plainValueOf({ label, path }: Operation, field: string, schema) {
  if (schema.format === 'binary' && FILES[path]) return () => FILES[path];
  if (schema.enum) return () => schema.enum[0];
  if (schema.type === 'boolean') return () => true;
  if (PLAIN_VALUES[field]) return PLAIN_VALUES[field];
  throw new Error(`${label}: the sweep has no value for the required "${field}".`);
}

/** The inputs that name a row or are required, wherever in the request they are. */
export function slotsOf(operation: Operation) {
  const walk = (prefix: string, object, isPresent: boolean): Slot[] =>
    Object.entries(object?.properties ?? {}).flatMap(([field, schema]) => {
      const at = `${prefix}.${field}`;
      const required = [...(object.required ?? []), ...(ALSO_REQUIRED[operation.label] ?? [])];
      const isRequired = isPresent && required.includes(field);
      if (schema.$ref) throw new Error(`${operation.label}: the sweep cannot follow ${at}.`);
      if (schema.properties) return walk(at, schema, isRequired);
      const kind = kindOf(operation, field, schema);
      const slot = { at, kind, isRequired, isList: schema.type === 'array' };
      if (kind) return [slot];
      if (prefix === 'path') throw new Error(`${operation.label}: no row is known for ${at}.`);
      return isRequired ? [{ ...slot, plainValue: plainValueOf(operation, field, schema) }] : [];
    });
  return Object.entries(operation.inputs).flatMap(([place, object]) => walk(place, object, true));
}

/** Sends the operation with each slot set to what `valuesFor` gives, and left out on nothing. */
export function sendOperation(
  client: Client,
  operation: Operation,
  valuesFor: (slot: Slot) => string[] | undefined,
) {
  const inputs = { path: {}, query: {}, body: {} };
  for (const slot of slotsOf(operation)) {
    const values = slot.plainValue ? [slot.plainValue()] : valuesFor(slot);
    if (!values) continue;
    if (values.includes(undefined)) throw new Error(`No tenant has a "${slot.kind}" to name.`);
    const keys = slot.at.split('.');
    const parent = keys.slice(0, -1).reduce((object, key) => (object[key] ??= {}), inputs);
    parent[keys.at(-1)] = slot.isList ? values : values[0];
  }
  const path = operation.path.replace(/{(\w+)}/g, (_, name) => String(inputs.path[name]));
  const address = `${path}?${new URLSearchParams(inputs.query)}`;
  if (operation.isUpload) {
    const { file, ...fields } = inputs.body;
    return client.upload(address, file, fields);
  }
  return client.send(operation.method, address, operation.inputs.body && inputs.body);
}
