import { z } from 'zod';
import { countryNamed, countryOfCode } from './countries';

export interface Contact {
  /** Such as `registrar`, `registrant` or `abuse`. */
  roles: string[];
  /** Its handle, where the registry withholds the name. */
  name: string | null;
  isOrganisation: boolean;
  emails: string[];
  phones: string[];
  country: string | null;
}

const MAX_DEPTH = 4;

/** Registries stray from the standard, so a part that cannot be read is passed over. */
export function readableItems<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(z.unknown())
    .catch([])
    .transform((items) => items.flatMap((one) => item.safeParse(one).data ?? []));
}

const property = z
  .tuple(
    [z.string(), z.object({ cc: z.string(), label: z.string() }).partial().catch({}), z.string()],
    z.unknown(),
  )
  .transform(([name, parameters, , value]) => ({ name, ...parameters, value }));

const entity = z.object({
  handle: z.string().optional().catch(undefined),
  roles: readableItems(z.string()),
  vcardArray: z
    .tuple([z.string(), readableItems(property)])
    .optional()
    .catch(undefined),
  entities: z.unknown().optional(),
});

function contactOf({ handle, roles, vcardArray }: z.infer<typeof entity>): Contact {
  const card = vcardArray?.[1] ?? [];
  const valuesOf = (name: string): string[] =>
    card.flatMap(
      (one) => (one.name === name && typeof one.value === 'string' && one.value.trim()) || [],
    );
  const address = card.find(({ name }) => name === 'adr');
  const lastLine = address?.label?.split(/\n|\\n/).at(-1);
  return {
    roles,
    name: valuesOf('fn')[0] ?? valuesOf('org')[0] ?? handle ?? null,
    isOrganisation: valuesOf('kind').includes('org'),
    emails: [...new Set(valuesOf('email').map((email) => email.toLowerCase()))],
    phones: valuesOf('tel').map((phone) => phone.replace(/^tel:/, '')),
    country: countryOfCode(address?.cc) ?? countryNamed(lastLine),
  };
}

/** Every contact, with those nested in another: a registrar holds its abuse desk. */
export function contactsIn(entities: unknown, depth = 1): Contact[] {
  if (depth > MAX_DEPTH) return [];
  return readableItems(entity)
    .parse(entities)
    .flatMap((one) => [contactOf(one), ...contactsIn(one.entities, depth + 1)]);
}

export function withRole(contacts: Contact[], role: string): Contact[] {
  return contacts.filter(({ roles }) => roles.includes(role));
}

export function abuseEmailsOf(contacts: Contact[]): string[] {
  return [...new Set(withRole(contacts, 'abuse').flatMap(({ emails }) => emails))].sort();
}
