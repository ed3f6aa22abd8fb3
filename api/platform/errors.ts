export type FieldErrors = Record<string, string[]>;

/** A refusal that is safe to show to the caller. Clients branch on `code`, not on the wording. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly fields: FieldErrors = {},
    /** Further members of the reply, where a standard asks for them. */
    readonly extra: Record<string, string | number> = {},
  ) {
    super(message);
  }
}

/** Also the answer for another tenant's object, so that its existence stays private. */
export function notFound(subject: string): ApiError {
  return new ApiError(404, 'NOT_FOUND', `${subject} not found.`);
}

export function forbidden(message = 'This action is unauthorized.'): ApiError {
  return new ApiError(403, 'FORBIDDEN', message);
}

export function invalid(field: string, message: string, code = 'INVALID'): ApiError {
  return new ApiError(422, code, message, { [field]: [message] });
}

export function found<Row>(row: Row | undefined, subject: string): Row {
  if (row === undefined) throw notFound(subject);
  return row;
}
