// The API spells enum values in lower case and leaves absent values out. GraphQL spells them in
// upper case and may send null. TypeScript cannot follow a change of case, hence the assertions.

export function upper<Value extends string>(value: Value): Uppercase<Value> {
  return value.toUpperCase() as Uppercase<Value>;
}

export function lower<Value extends string>(value: Value): Lowercase<Value>;
export function lower<Value extends string>(
  value: Value | null | undefined,
): Lowercase<Value> | undefined;
export function lower(value: string | null | undefined): string | undefined {
  return value?.toLowerCase();
}

/** An empty list or an empty text filters nothing. */
export function unlessEmpty<Value extends { length: number }>(
  value: Value | null | undefined,
): Value | undefined {
  return value?.length ? value : undefined;
}

/** A filter's enum values as the API spells them. An empty list filters nothing. */
export function lowerEach<Value extends string>(
  values: readonly Value[] | null | undefined,
): Lowercase<Value>[] | undefined {
  return unlessEmpty(values)?.map((value) => lower(value));
}

type WithoutNulls<Input> = {
  [Key in keyof Input]: Exclude<Input[Key], null> | (null extends Input[Key] ? undefined : never);
};

/** For inputs in which null means the same as leaving the field out. */
export function withoutNulls<Input extends object>(input: Input): WithoutNulls<Input> {
  const given = Object.entries(input).filter(([, value]) => value !== null);
  return Object.fromEntries(given) as WithoutNulls<Input>;
}

/** The API's `sort_by` and `order_by` for a GraphQL sort. */
export function sortQuery<Key extends string, RestKey extends string>(
  sort: { key: Key; direction?: 'ASC' | 'DESC' | null } | null | undefined,
  keys: Record<Key, RestKey>,
): { sort_by?: RestKey; order_by?: 'asc' | 'desc' } {
  return sort ? { sort_by: keys[sort.key], order_by: lower(sort.direction) } : {};
}
