import type { Document, Schema } from './document';

/** One alternative of a schema: a single type, and for an enum a single value. */
export type Variant = Schema & { type: string };

export const ANY = 'any';

function referenced(reference: string, document: Document): Schema {
  const target = document.components.schemas[reference.replace('#/components/schemas/', '')];
  if (!target) throw new Error(`The reference ${reference} leads nowhere.`);
  return target;
}

function combine(first: Schema, second: Schema): Schema {
  return {
    ...first,
    ...second,
    properties: { ...first.properties, ...second.properties },
    required: [...(first.required ?? []), ...(second.required ?? [])],
  };
}

function alternatives(schema: Schema, document: Document): Schema[] {
  const { $ref, allOf = [], anyOf, oneOf, ...own } = schema;
  const parts = $ref ? [referenced($ref, document), ...allOf] : allOf;
  const choices = [...parts.map((part) => [part]), anyOf, oneOf].filter((choice) => !!choice);

  let found: Schema[] = [own];
  for (const choice of choices) {
    const options = choice.flatMap((option) => alternatives(option, document));
    found = found.flatMap((sofar) => options.map((option) => combine(sofar, option)));
  }
  return found;
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

/** Spells out references, unions and enums, so that two ways to write one type compare as equal. */
export function variantsOf(schema: Schema, document: Document): Variant[] {
  return alternatives(schema, document).flatMap((alternative): Variant[] => {
    const values = 'const' in alternative ? [alternative.const] : alternative.enum;
    if (values)
      return values.map((value) => ({ ...alternative, type: typeOf(value), const: value }));
    return [alternative.type ?? ANY].flat().map((type) => ({ ...alternative, type }));
  });
}

/** Whether every value of the inner variant's type is also of the outer one's. */
export function fitsType(inner: Variant, outer: Variant): boolean {
  const isWiderNumber = inner.type === 'integer' && outer.type === 'number';
  return outer.type === ANY || outer.type === inner.type || isWiderNumber;
}
