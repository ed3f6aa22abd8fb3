import { pastGuards, type Scope } from '../../platform/access/scope';
import { found, invalid } from '../../platform/errors';
import { lockInventory } from '../assets/service';
import { reviewVectors } from '../attack-vectors/review';
import { requireCompany } from '../companies/selection';
import { claimAddresses } from '../people/owners';
import { builtInRiskTypes } from '../risk-types/queries';
import { requireUnguarded } from '../risks/guards';
import { createEntry, isManual, requireEntries, updateEntry } from '../risks/manual';
import type { Concerned } from '../risks/observation';
import { lockRisks } from '../risks/triage';
import { domainAbove, domainOfAddress } from './addresses';
import { breachKeyOf, catalogueBreaches } from './breaches';
import { domainsOf, isVerified } from './cleartext';
import { CREDENTIAL_WRITE_UP, credentialName, plainLists } from './credential-drafts';
import { MASK } from './masking';
import type { CredentialFields } from './schemas';
import { saveCredentials, storedCredentials } from './storage';
import type { StoredCredential } from './tables';

const kind = 'Leaked Credential';

type Breach = Pick<StoredCredential, 'breach_key' | 'breach_name'>;

async function breachIn(
  scope: Scope,
  { breach_uuid: uuid, breach_name: name }: Partial<CredentialFields>,
): Promise<Breach | undefined> {
  if (uuid) {
    const breach = await scope.db
      .selectFrom('breaches')
      .select(['key', 'title'])
      .where('uuid', '=', uuid)
      .executeTakeFirst();
    if (!breach) throw invalid('breach_uuid', 'That breach is not in the catalogue.');
    return { breach_key: breachKeyOf(breach.key), breach_name: breach.title };
  }
  if (!name) return undefined;
  const key = breachKeyOf(name);
  const known = (await catalogueBreaches(scope, [key])).get(key);
  return { breach_key: known ? breachKeyOf(known.key) : key, breach_name: known?.title ?? name };
}

async function namedPerson(
  { db }: Scope,
  companyUuid: string,
  personUuid: string,
  email: string,
): Promise<{ isVip: boolean; isPrivate: boolean }> {
  const person = await db
    .selectFrom('people')
    .leftJoin('vip_profiles as vip', 'vip.person_uuid', 'people.uuid')
    .select('vip.uuid')
    .where('people.company_uuid', '=', companyUuid)
    .where('people.uuid', '=', personUuid)
    .executeTakeFirst();
  if (!person) throw invalid('person_uuid', "That is not one of this company's people.");
  const holder = await db
    .selectFrom('emails')
    .select(['person_uuid', 'is_private'])
    .where('company_uuid', '=', companyUuid)
    .where('address', '=', email)
    .executeTakeFirst();
  if (holder && holder.person_uuid !== personUuid)
    throw invalid('email', "That address is another person's.");
  return { isVip: person.uuid !== null, isPrivate: holder?.is_private ?? false };
}

/** Whose the address is. It must be a person's, or under a domain in scope. */
async function holderOf(
  scope: Scope,
  companyUuid: string,
  fields: { email: string; profile_domain_uuid?: string; person_uuid?: string },
): Promise<Concerned | null> {
  const { email, profile_domain_uuid: domainUuid, person_uuid: personUuid } = fields;
  const domains = (await domainsOf(scope, [companyUuid])).get(companyUuid) ?? [];
  const above = domains.filter(({ value }) => domainAbove(domainOfAddress(email), [value]));
  if (domainUuid && !above.some(({ uuid }) => uuid === domainUuid)) {
    const chosen = domains.find(({ uuid }) => uuid === domainUuid);
    throw chosen
      ? invalid('email', `That address is not under ${chosen.value}.`)
      : invalid('profile_domain_uuid', "That is not one of this company's domains.");
  }
  if (personUuid) {
    const { isVip, isPrivate } = await namedPerson(scope, companyUuid, personUuid, email);
    return {
      uuid: personUuid,
      isGuarded: isPrivate || (isVip && !above.some((one) => one.verified_at)),
    };
  }
  const owner = (await claimAddresses(scope, companyUuid, [email])).get(email);
  if (owner || above.length > 0) return owner?.person ?? null;
  throw invalid(
    'email',
    "That address is neither under a domain in scope nor one of your people's.",
  );
}

/** Repeats are left in: dropping one would confirm a guess to someone who may not reveal. */
function sealedList(
  scope: Scope,
  row: StoredCredential,
  list: 'passwords' | 'hashes',
  given: string[] | undefined,
): string[] {
  if (!given) return row[list];
  const added = given.filter((value) => value !== MASK);
  if (new Set(added).size < added.length) throw invalid(list, 'This value already exists');
  return [
    ...row[list].slice(0, given.length - added.length),
    ...added.map((value) => scope.secrets.seal(value, row.risk_uuid)),
  ];
}

function edited(
  scope: Scope,
  row: StoredCredential,
  fields: Partial<CredentialFields>,
): StoredCredential {
  const { latest_breach_date: date = row.breached_at } = fields;
  return {
    ...row,
    email: fields.email ?? row.email,
    breached_at: date,
    providers: fields.source_list ?? row.providers,
    lists: plainLists((list) => fields[list] ?? row.lists[list]),
    passwords: sealedList(scope, row, 'passwords', fields.passwords),
    hashes: sealedList(scope, row, 'hashes', fields.hashes),
    azure: fields.azure ?? row.azure,
  };
}

export async function createCredential(
  caller: Scope,
  fields: CredentialFields & { person_uuid?: string },
): Promise<string> {
  const companyUuid = await requireCompany(caller, fields.company_uuid);
  await requireEntries(caller, companyUuid);
  await lockInventory(caller, companyUuid);
  const breach = await breachIn(caller, fields);
  if (!breach) throw invalid('breach_name', 'The breach field is required.');
  return pastGuards(caller, async (scope) => {
    const person = await holderOf(scope, companyUuid, fields);
    const { status, severity_uuid, researcher_comment, email } = fields;
    const riskUuid = await createEntry(
      scope,
      kind,
      { company_uuid: companyUuid, status, severity_uuid },
      {
        name: credentialName(breach.breach_name),
        risk_type_uuid: (await builtInRiskTypes(scope))('leaked-credential'),
        subject: email,
        person_uuid: person?.uuid,
        isGuarded: person?.isGuarded,
        writeUp: { ...CREDENTIAL_WRITE_UP, researcher_comment },
      },
    );
    const blank: StoredCredential = {
      ...breach,
      risk_uuid: riskUuid,
      company_uuid: companyUuid,
      email,
      breached_at: null,
      providers: [],
      lists: plainLists(() => []),
      passwords: [],
      hashes: [],
      azure: false,
    };
    await saveCredentials(scope, [edited(scope, blank, fields)]);
    return riskUuid;
  });
}

/** Otherwise a stranger's password could be revealed by giving its credential a work address. */
async function requireMovable(
  scope: Scope,
  row: StoredCredential,
  { passwords, hashes }: Partial<CredentialFields>,
): Promise<void> {
  const masks = [passwords ?? row.passwords.map(() => MASK), hashes ?? row.hashes.map(() => MASK)];
  if (!masks.flat().includes(MASK)) return;
  const domains = (await domainsOf(scope, [row.company_uuid])).get(row.company_uuid) ?? [];
  if (isVerified(domainOfAddress(row.email), domains)) return;
  throw invalid(
    'email',
    'Its passwords and hashes are for an address outside your verified domains. Remove them to change it.',
  );
}

export async function updateCredential(
  scope: Scope,
  uuid: string,
  fields: Partial<CredentialFields>,
): Promise<void> {
  const risk = found((await lockRisks(scope, [uuid], kind))[0], kind);
  requireUnguarded(scope.actor, risk);
  const row = found((await storedCredentials(scope, [uuid])).get(uuid), kind);
  const { status, severity_uuid, researcher_comment, email = row.email } = fields;
  const given = await breachIn(scope, fields);
  const breach = given?.breach_key === row.breach_key ? undefined : given;
  const isMoved = email !== row.email;
  if ((isMoved || breach) && (!isManual(risk) || risk.guard === 'on')) {
    const message = 'Its address and its breach identify this credential, so they are fixed.';
    throw invalid(isMoved ? 'email' : 'breach_name', message);
  }
  if (isMoved) await requireMovable(scope, row, fields);
  const person =
    isMoved || fields.profile_domain_uuid
      ? await pastGuards(scope, (past) => holderOf(past, risk.company_uuid, { ...fields, email }))
      : null;
  if (isMoved && person?.isGuarded)
    throw invalid('email', "That is a VIP's personal address. Add it as a new risk.");
  // What is passed here is audited, so the lists stay out of it.
  await updateEntry(
    scope,
    { kind, uuid },
    { status, severity_uuid },
    {
      name: breach && credentialName(breach.breach_name),
      ...(isMoved && { subject: email, person_uuid: person?.uuid }),
      writeUp: { researcher_comment },
    },
  );
  await saveCredentials(scope, [edited(scope, { ...row, ...breach }, fields)]);
  if (fields.passwords) reviewVectors(scope, risk.company_uuid);
}
