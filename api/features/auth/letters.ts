import type { Selectable } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import type { Tables } from '../../platform/database/tables';
import { render, type Letter } from '../../platform/mail/letter';
import { queueMail } from '../../platform/mail/queue';

export const PRODUCT = 'Parapet';

type Recipient = Pick<
  Selectable<Tables['users']>,
  'email' | 'first_name' | 'company_uuid' | 'is_demo'
>;

async function brandOf({ db }: Scope, companyUuid: string | null): Promise<string> {
  const organisation = await db
    .selectFrom('companies')
    .innerJoin('organisations', 'organisations.uuid', 'companies.organisation_uuid')
    .select('organisations.name')
    .where('companies.uuid', '=', companyUuid)
    .executeTakeFirst();
  return organisation?.name ?? PRODUCT;
}

/** Writes to a user under their organisation's name. A demo account is never mailed. */
export async function writeTo(
  scope: Scope,
  user: Recipient,
  letter: Omit<Letter, 'brand'>,
): Promise<void> {
  if (user.is_demo) return;
  const brand = await brandOf(scope, user.company_uuid);
  const paragraphs = [`Hello ${user.first_name},`, ...letter.paragraphs];
  await queueMail(scope, {
    to: user.email,
    ...render({ ...letter, brand, paragraphs }),
    opensAccount: letter.action !== undefined,
  });
}

/** Tells a user that a way into their account has changed. */
export function tellOfChange(
  scope: Scope,
  user: Recipient,
  subject: string,
  detail: string,
): Promise<void> {
  const footnote = 'If you did not expect this, tell your administrator at once.';
  return writeTo(scope, user, { subject, paragraphs: [detail], footnote });
}
