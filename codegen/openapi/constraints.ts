import { isDeepStrictEqual } from 'node:util';
import type { Schema } from './document';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];

/** Whether one of these admits all that another did is not worked out: any new value counts. */
const RULES = ['pattern', 'format', 'multipleOf', 'uniqueItems', 'not'];

function bound(schema: Schema, keyword: string, unbounded: number): number {
  const value = schema[keyword];
  return typeof value === 'number' ? value : unbounded;
}

/** The constraints of a request value that may now refuse what they let through. */
export function tightenedConstraints(before: Schema, after: Schema): string[] {
  const tightened = [
    ...LOWER_BOUNDS.filter((key) => bound(after, key, -Infinity) > bound(before, key, -Infinity)),
    ...UPPER_BOUNDS.filter((key) => bound(after, key, Infinity) < bound(before, key, Infinity)),
    ...RULES.filter((key) => after[key] && !isDeepStrictEqual(after[key], before[key])),
  ];
  return tightened.map((key) => `has a tighter ${key}, ${JSON.stringify(after[key])}`);
}
