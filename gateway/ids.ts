import { BadInput } from './errors';

export const UUID_PATTERN = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export function globalId(type: string, uuid: string): string {
  return Buffer.from(`${type}:${uuid}`).toString('base64url');
}

/** The resolver for a type's `id`. */
export function idOf(type: string): (row: { uuid: string }) => string {
  return ({ uuid }) => globalId(type, uuid);
}

export function readGlobalId(id: string): { type: string; uuid: string } | undefined {
  const [type, uuid] = Buffer.from(id, 'base64url').toString().split(':');
  return type && uuid && UUID_PATTERN.test(uuid) ? { type, uuid: uuid.toLowerCase() } : undefined;
}

/** The uuid within an input's id, which must be of the given type. Null and absent stay so. */
export function uuidOf<Id extends string | null | undefined>(
  type: string,
  id: Id,
  field?: string,
): string | Exclude<Id, string>;
export function uuidOf(
  type: string,
  id: string | null | undefined,
  field = 'id',
): string | null | undefined {
  if (typeof id !== 'string') return id;
  const decoded = readGlobalId(id);
  if (decoded?.type !== type)
    throw new BadInput(field, `"${id.slice(0, 80)}" is not the id of a ${type}.`);
  return decoded.uuid;
}

export function uuidsOf(type: string, ids: readonly string[], field = 'ids'): string[] {
  return ids.map((id) => uuidOf(type, id, field));
}
