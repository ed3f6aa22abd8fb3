import type { Client } from '../../harness/client';
import type { Operation } from './operations';
import { textsInZip } from './replies';
import {
  ALSO_REQUIRED,
  BATCHES,
  COLLECTIONS,
  EXCEPTIONS,
  FILES,
  NEW_VALUES,
  PLAIN_VALUES,
  REFERENCES,
  WRAPPERS,
} from './sweep-terms';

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
    (field === 'parents'
      ? batchOf
      : isOwn
        ? batchOf
          ? BATCHES[second]
          : COLLECTIONS[first]
        : REFERENCES[field]);
  if (!kind && JSON.stringify(schema).includes('"format":"uuid"')) {
    throw new Error(`${label}: the sweep does not know what "${field}" names.`);
  }
  return kind;
}

function plainValueOf({ label, path }: Operation, field: string, schema) {
  if (PLAIN_VALUES[`${label} ${field}`]) return PLAIN_VALUES[`${label} ${field}`];
  if (schema.format === 'binary' && FILES[path]) return () => FILES[path];
  if (field === 'value' && NEW_VALUES[path]) return NEW_VALUES[path];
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
      if (prefix === 'path' && !schema.enum)
        throw new Error(`${operation.label}: no row is known for ${at}.`);
      return isRequired ? [{ ...slot, plainValue: plainValueOf(operation, field, schema) }] : [];
    });
  return Object.entries(operation.inputs).flatMap(([place, object]) => walk(place, object, true));
}

/** Sends the operation with each slot set to what `valuesFor` gives, and left out on nothing. */
export async function sendOperation(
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
    parent[keys.at(-1)] = WRAPPERS[keys.at(-1)]?.(values) ?? (slot.isList ? values : values[0]);
  }
  const path = operation.path.replace(/{(\w+)}/g, (_, name) => String(inputs.path[name]));
  const address = `${path}?${new URLSearchParams(inputs.query)}`;
  if (operation.isUpload) {
    const form = new FormData();
    for (const [field, value] of Object.entries(inputs.body)) {
      const isFile = operation.inputs.body.properties[field].format === 'binary';
      if (isFile) form.set(field, new Blob([value]), 'scan');
      else form.set(field, value);
    }
    return client.post(address, form);
  }
  const reply = await client.send(operation.method, address, operation.inputs.body && inputs.body);
  // Compression would hide a secret from the sweep.
  const isZip = reply.headers.get('content-type') === 'application/zip';
  return isZip ? { ...reply, text: Object.values(textsInZip(reply.bytes)).join('\n') } : reply;
}
