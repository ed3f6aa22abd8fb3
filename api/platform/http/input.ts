import { parse as parseQueryString } from 'node:querystring';
import { z } from 'zod';
import { ApiError, type FieldErrors } from '../errors';

function describe(issue: z.core.$ZodRawIssue): string | undefined {
  const field = issue.path?.findLast((part) => typeof part === 'string')?.replaceAll('_', ' ');
  if (!field) return undefined;
  if (issue.input === undefined || issue.input === '') return `The ${field} field is required.`;
  if (issue.code === 'too_big' && issue.origin === 'string') {
    return `The ${field} may not be longer than ${issue.maximum} characters.`;
  }
  if (issue.code === 'too_big' && issue.origin === 'array') {
    return `The ${field} may not have more than ${issue.maximum} items.`;
  }
  if (issue.code === 'invalid_value') {
    return `The ${field} must be one of: ${issue.values.map(String).join(', ')}.`;
  }
  const fallback = z.config().localeError?.(issue);
  return `The ${field} is invalid. ${typeof fallback === 'string' ? fallback : ''}`.trim();
}

/** Parses what a caller sent, or refuses it with a message for each field. */
export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input, { error: describe });
  if (parsed.success) return parsed.data;
  const fields = new Map<string, string[]>();
  const add = (path: PropertyKey[], message: string): void => {
    const field = path.join('.') || 'request';
    fields.set(field, [...(fields.get(field) ?? []), message]);
  };
  for (const issue of parsed.error.issues) {
    if (issue.code !== 'unrecognized_keys') add(issue.path, issue.message);
    else for (const key of issue.keys) add([...issue.path, key], `"${key}" is not a known field.`);
  }
  const errors: FieldErrors = Object.fromEntries(fields);
  throw new ApiError(422, 'INVALID', Object.values(errors)[0]?.[0] ?? 'Invalid request.', errors);
}

/** `status=a&status=b` and `status[]=a&status[]=b` are the same list. Empty values are absent. */
export function readQueryString(text: string): Record<string, string | string[]> {
  const values = new Map<string, string[]>();
  for (const [key, value] of Object.entries(parseQueryString(text, '&', '=', { maxKeys: 0 }))) {
    const name = key.replace(/\[\d*\]$/, '');
    const given = [value ?? []].flat().filter(Boolean);
    if (given.length > 0) values.set(name, [...(values.get(name) ?? []), ...given]);
  }
  return Object.fromEntries(
    [...values].map(([name, list]) => [name, list.length === 1 ? list.join() : list]),
  );
}
