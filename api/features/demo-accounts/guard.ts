import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { groupedBy } from '../../platform/grouping';
import { lineageOf } from '../assets/hosts';
import type { Tier } from '../licences/tiers';
import { requireNone, type Problem } from './problems';
import type { Entry } from './tables';

/** One company's rows, and the demo company that they add to, unless it is new. */
export interface Plan {
  name: string;
  tier: Tier | undefined;
  entries: [Entry, ...Entry[]];
  existingUuid: string | undefined;
}

async function planOf({ db }: Scope, entries: Plan['entries'], problems: Problem[]): Promise<Plan> {
  const [{ company: name, line }] = entries;
  const declaration = entries.find((entry) => entry.type === 'company');
  const tier = declaration?.tier ?? undefined;
  const namesakes = await db
    .selectFrom('companies')
    .select(['uuid', 'is_demo', 'archived_at', 'licence_tier'])
    .where(sql<boolean>`lower(name) = lower(${name})`)
    .execute();
  const [existing] = namesakes;
  const refuse = (cause: string): void => void problems.push({ line, column: 'Company', cause });
  if (namesakes.some((company) => !company.is_demo))
    refuse(`"${name}" is a real company. The seeder touches demo companies only.`);
  else if (namesakes.length > 1) refuse(`Several demo companies are named "${name}". Rename one.`);
  else if (existing?.archived_at) refuse(`"${name}" is archived. Renew or remove it first.`);
  else if (!existing && !declaration)
    refuse(`There is no demo company named "${name}". Add a company row for it.`);
  else if (existing && declaration && tier && tier !== existing.licence_tier) {
    const cause = `"${name}" already exists, on the ${existing.licence_tier} licence.`;
    problems.push({ line: declaration.line, column: 'Licence', cause });
  }
  return { name, tier, entries, existingUuid: existing?.is_demo ? existing.uuid : undefined };
}

function hostOf(entry: Entry): string[] {
  if ('email' in entry) return [entry.email.slice(entry.email.lastIndexOf('@') + 1)];
  return 'host' in entry ? [entry.host] : [];
}

/** An installation in a lab may have real companies under .example too. */
async function realDomainProblems({ db }: Scope, entries: Entry[]): Promise<Problem[]> {
  const real = await db
    .selectFrom('profile_domains')
    .innerJoin('companies', 'companies.uuid', 'company_uuid')
    .select('value')
    .where('is_demo', '=', false)
    .where('value', 'like', '%.example')
    .execute();
  return entries.flatMap((entry) =>
    hostOf(entry).flatMap((host) => {
      const owned = real.find(
        ({ value }) =>
          lineageOf(host).includes(value) ||
          (entry.type === 'domain' && value.endsWith(`.${host}`)),
      );
      const column = 'email' in entry ? 'Email' : 'Host';
      const cause = `${owned?.value} is a real company's domain.`;
      return owned ? [{ line: entry.line, column, cause }] : [];
    }),
  );
}

async function userProblems({ db }: Scope, { entries, existingUuid }: Plan): Promise<Problem[]> {
  const addressed = entries.filter((entry) => 'email' in entry);
  const emails = addressed.map(({ email }) => email);
  const users = await db
    .selectFrom('users')
    .select(['email', 'is_demo', 'company_uuid'])
    .where(isAnyOf('email', emails))
    .execute();
  return addressed.flatMap(({ type, email, line }) => {
    const user = users.find((one) => one.email === email);
    if (!user || (user.is_demo && (type === 'person' || user.company_uuid === existingUuid)))
      return [];
    const owner = user.is_demo ? 'another demo account' : 'a real user';
    return [{ line, column: 'Email', cause: `${email} belongs to ${owner}.` }];
  });
}

/** Refuses a file that names anything real. */
export async function guardedPlans(scope: Scope, entries: Entry[]): Promise<Plan[]> {
  const problems = await realDomainProblems(scope, entries);
  const plans: Plan[] = [];
  const byCompany = groupedBy(entries, ({ company }) => company.toLowerCase());
  for (const [first, ...rest] of byCompany.values()) {
    if (!first) continue;
    const plan = await planOf(scope, [first, ...rest], problems);
    problems.push(...(await userProblems(scope, plan)));
    plans.push(plan);
  }
  requireNone(problems);
  return plans;
}
