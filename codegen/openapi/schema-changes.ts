import { tightenedConstraints } from './constraints';
import type { Document, Schema } from './document';
import { ANY, fitsType, variantsOf, type Variant } from './variants';

export interface Comparison {
  /** A request must accept all that it did. A response must promise all that it did. */
  side: 'request' | 'response';
  documents: { before: Document; after: Document };
  /** Where the schema lies, for the message. */
  at: string;
  /** The pairs being compared further out, which is where a recursive schema ends. */
  outer?: [Schema, Schema][];
}

const ANYTHING: Schema = {};

function isSame(first: Schema, second: Schema): boolean {
  return first === second || (first.$ref !== undefined && first.$ref === second.$ref);
}

function fewest(candidates: string[][]): string[] | undefined {
  return candidates.toSorted((first, second) => first.length - second.length)[0];
}

function within(comparison: Comparison, step: string): Comparison {
  return { ...comparison, at: `${comparison.at}${step}` };
}

function propertyChanges(before: Variant, after: Variant, comparison: Comparison): string[] {
  const { at, side } = comparison;
  const changes = Object.entries(before.properties ?? {}).flatMap(([name, old]) => {
    const current = after.properties?.[name];
    if (!current) return [`${at}.${name} was removed`];
    return schemaChanges(old, current, within(comparison, `.${name}`));
  });

  const wasRequired = before.required ?? [];
  const isRequired = after.required ?? [];
  if (side === 'request') {
    const demanded = isRequired.filter((name) => !wasRequired.includes(name));
    return [...changes, ...demanded.map((name) => `${at}.${name} is now required`)];
  }
  const unsure = wasRequired.filter(
    (name) => after.properties?.[name] && !isRequired.includes(name),
  );
  return [...changes, ...unsure.map((name) => `${at}.${name} is now optional`)];
}

/** For an array's items, and for the keys and values of a map. */
function memberChanges(
  before: Schema | boolean = true,
  after: Schema | boolean = true,
  comparison: Comparison,
): string[] {
  if (before === false || before === after) return [];
  if (after === false) {
    return comparison.side === 'request' ? [`${comparison.at} is no longer accepted`] : [];
  }
  const [old, current] = [before === true ? ANYTHING : before, after === true ? ANYTHING : after];
  return schemaChanges(old, current, comparison);
}

function nestedChanges(before: Variant, after: Variant, comparison: Comparison): string[] {
  const tuple = before.prefixItems ?? [];
  return [
    ...propertyChanges(before, after, comparison),
    ...memberChanges(before.items, after.items, within(comparison, '[]')),
    ...tuple.flatMap((item, index) =>
      memberChanges(
        item,
        after.prefixItems?.[index] ?? after.items,
        within(comparison, `[${index}]`),
      ),
    ),
    ...memberChanges(before.propertyNames, after.propertyNames, within(comparison, ' (a key)')),
    ...memberChanges(
      before.additionalProperties,
      after.additionalProperties,
      within(comparison, ' (any other property)'),
    ),
  ];
}

function requestChanges(before: Variant, afters: Variant[], comparison: Comparison): string[] {
  const { at } = comparison;
  const sameType = afters.filter((after) => fitsType(before, after));
  const candidates = sameType.filter(
    (after) => !('const' in after) || after.const === before.const || before.type === 'null',
  );
  const changes = candidates.map((after) => [
    ...tightenedConstraints(before, after).map((change) => `${at} ${change}`),
    ...(after.type === ANY ? [] : nestedChanges(before, after, comparison)),
  ]);
  const refused = 'const' in before ? JSON.stringify(before.const) : `every ${before.type} value`;
  return fewest(changes) ?? [`${at} no longer accepts ${refused}`];
}

/** A new enum value in a response is an addition, as it is in GraphQL. */
function responseChanges(befores: Variant[], after: Variant, comparison: Comparison): string[] {
  const changes = befores
    .filter((before) => fitsType(after, before))
    .map((before) => nestedChanges(before, after, comparison));
  return fewest(changes) ?? [`${comparison.at} may now be of type ${after.type}`];
}

/** The differences between two schemas that would break a client written for the first. */
export function schemaChanges(before: Schema, after: Schema, comparison: Comparison): string[] {
  const { side, documents, outer = [] } = comparison;
  if (outer.some(([old, current]) => isSame(old, before) && isSame(current, after))) return [];
  const inner: Comparison = { ...comparison, outer: [...outer, [before, after]] };
  const befores = variantsOf(before, documents.before);
  const afters = variantsOf(after, documents.after);
  const changes =
    side === 'request'
      ? befores.flatMap((variant) => requestChanges(variant, afters, inner))
      : afters.flatMap((variant) => responseChanges(befores, variant, inner));
  return [...new Set(changes)];
}
