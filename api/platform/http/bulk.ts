import { ApiError } from '../errors';

/** A bulk edit is all or nothing: one row that is missing, or another tenant's, refuses it. */
export function requireAll<Row>(rows: Row[], uuids: readonly string[], subject: string): Row[] {
  const asked = new Set(uuids).size;
  if (rows.length === asked) return rows;
  const message =
    asked === 1
      ? `${subject} not found.`
      : `${asked - rows.length} of the ${asked} records could not be found, so nothing was changed.`;
  throw new ApiError(404, 'NOT_FOUND', message);
}
