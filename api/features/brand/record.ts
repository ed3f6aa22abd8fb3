import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf, json } from '../../platform/database/database';
import { now } from '../../platform/time';
import { lockInventory } from '../assets/service';
import type { Examination } from './examination';
import type { LogoComparison } from './logos/matching';
import { rank } from './ranking';
import { judgeLookAlike } from './risks';
import { BRAND_RULES, LOGO, severityFor, SUSPICIOUS_SITE, type BrandRule } from './rules';
import type { StoredLookAlike } from './tables';

interface Subject {
  companyUuid: string;
  /** The company's domain that it resembles. */
  original: string;
}

async function lockLookAlike(
  scope: Scope,
  companyUuid: string,
  domain: string,
): Promise<StoredLookAlike | undefined> {
  await lockInventory(scope, companyUuid);
  return scope.db
    .selectFrom('look_alikes')
    .selectAll()
    .where('company_uuid', '=', companyUuid)
    .where('domain', '=', domain)
    .executeTakeFirst();
}

async function save({ db }: Scope, lookAlike: StoredLookAlike): Promise<void> {
  const row = {
    ...lookAlike,
    site: lookAlike.site && json(lookAlike.site),
    signs: json(lookAlike.signs),
  };
  await db
    .insertInto('look_alikes')
    .values(row)
    .onConflict((conflict) => conflict.columns(['company_uuid', 'domain']).doUpdateSet(row))
    .execute();
}

async function saveMatches(
  { db }: Scope,
  { uuid, company_uuid, last_seen_at }: StoredLookAlike,
  { matches, isExhaustive }: LogoComparison,
): Promise<void> {
  const found = matches.map((match) => match.brand_image_uuid);
  if (isExhaustive) {
    await db
      .deleteFrom('logo_matches')
      .where('look_alike_uuid', '=', uuid)
      .where(sql<boolean>`not (${isAnyOf('brand_image_uuid', found)})`)
      .execute();
  }
  // An image may have been deleted while the site was being read.
  const kept = await db
    .selectFrom('brand_images')
    .select('uuid')
    .where(isAnyOf('uuid', found))
    .execute();
  for (const match of matches.filter((one) =>
    kept.some((image) => image.uuid === one.brand_image_uuid),
  )) {
    await db
      .insertInto('logo_matches')
      .values({
        ...match,
        company_uuid,
        look_alike_uuid: uuid,
        first_seen_at: last_seen_at,
        last_seen_at,
      })
      .onConflict((conflict) =>
        conflict
          .columns(['company_uuid', 'look_alike_uuid', 'brand_image_uuid'])
          .doUpdateSet({ ...match, last_seen_at }),
      )
      .execute();
  }
}

async function reranked({ db }: Scope, lookAlike: StoredLookAlike): Promise<StoredLookAlike> {
  const logos = await db
    .selectFrom('logo_matches')
    .innerJoin('brand_images', 'brand_images.uuid', 'brand_image_uuid')
    .select('label')
    .where('look_alike_uuid', '=', lookAlike.uuid)
    .orderBy('label')
    .execute();
  return {
    ...lookAlike,
    ...rank(
      lookAlike,
      logos.map(({ label }) => label),
    ),
  };
}

/** The rules that this examination can neither raise nor resolve. */
function unsettledBy({ site, logos }: Examination, lookAlike: StoredLookAlike): BrandRule[] {
  if (site === undefined) return [SUSPICIOUS_SITE, LOGO];
  const wasNotCompared = site?.is_live && !site.leads_home && site.likeness === null;
  const areLogosSettled = Boolean(logos?.isExhaustive || logos?.matches.length);
  // A logo that is only remembered keeps a risk open, but is no new sighting.
  const signs = lookAlike.signs.filter(({ sign }) => sign !== 'logo' || areLogosSettled);
  const isInDoubt = wasNotCompared || signs.length < lookAlike.signs.length;
  return [
    ...(isInDoubt && !severityFor(SUSPICIOUS_SITE, { ...lookAlike, signs })
      ? [SUSPICIOUS_SITE]
      : []),
    ...(areLogosSettled ? [] : [LOGO]),
  ];
}

/** Stores what was seen of a look-alike, and brings its risks in line. What could not be seen stays as it was. */
export async function recordExamination(
  scope: Scope,
  { companyUuid, original }: Subject,
  examination: Examination,
  at = now(),
): Promise<void> {
  const { domain, kind, site, logos } = examination;
  const known = await lockLookAlike(scope, companyUuid, domain);
  if (known?.is_claimed) return;
  // A name that lapsed may have a new owner.
  const earlier = known?.state === 'registered' ? known : undefined;
  const seen: StoredLookAlike = {
    uuid: known?.uuid ?? randomUUID(),
    company_uuid: companyUuid,
    domain,
    original,
    kind,
    state: 'registered',
    is_claimed: false,
    addresses: examination.addresses,
    mail_servers: examination.mailServers,
    name_servers: examination.nameServers,
    registrar: earlier?.registrar ?? null,
    registered_at: earlier?.registered_at ?? null,
    ...examination.registration,
    site: site === undefined ? (earlier?.site ?? null) : site,
    note: examination.notes.join(' ') || null,
    signs: [],
    score: 0,
    first_seen_at: known?.first_seen_at ?? at,
    last_seen_at: at,
  };
  if (!known) await save(scope, seen);
  if (logos) await saveMatches(scope, seen, logos);
  const lookAlike = await reranked(scope, seen);
  await save(scope, lookAlike);
  await judgeLookAlike(scope, lookAlike, at, unsettledBy(examination, lookAlike));
}

/** For a known look-alike that has left DNS, or has turned out to be the company's. Its risks resolve. */
export async function retire(
  scope: Scope,
  { company_uuid: companyUuid, domain }: Pick<StoredLookAlike, 'company_uuid' | 'domain'>,
  change: { state: 'gone' | 'ours'; is_claimed?: true },
  at = now(),
): Promise<void> {
  const known = await lockLookAlike(scope, companyUuid, domain);
  if (!known || known.is_claimed) return;
  const lookAlike = { ...known, ...change, note: null, signs: [], score: 0 };
  await save(scope, lookAlike);
  await saveMatches(scope, lookAlike, { matches: [], isExhaustive: true });
  await judgeLookAlike(scope, lookAlike, at);
}

/** For a known look-alike that could not be looked up. Nothing changes but the mark. */
export async function markUnchecked(
  scope: Scope,
  { company_uuid: companyUuid, domain }: Pick<StoredLookAlike, 'company_uuid' | 'domain'>,
  note: string,
): Promise<void> {
  const known = await lockLookAlike(scope, companyUuid, domain);
  if (known?.state !== 'registered') return;
  await save(scope, { ...known, note });
  await judgeLookAlike(scope, { ...known, note }, now(), BRAND_RULES);
}

/** After a brand image was deleted, or a claim withdrawn: the evidence that is left decides. */
export async function rejudge(
  scope: Scope,
  { company_uuid: companyUuid, domain }: Pick<StoredLookAlike, 'company_uuid' | 'domain'>,
  change: Partial<Pick<StoredLookAlike, 'state' | 'is_claimed'>> = {},
): Promise<void> {
  const known = await lockLookAlike(scope, companyUuid, domain);
  if (!known) return;
  const lookAlike = await reranked(scope, { ...known, ...change });
  await save(scope, lookAlike);
  // Losing an image can end a risk, but is no reason to reopen one.
  const standing = change.state ? [] : BRAND_RULES.filter((rule) => severityFor(rule, lookAlike));
  await judgeLookAlike(scope, lookAlike, now(), [], standing);
}
