import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { insertMany } from '../../platform/database/bulk';
import { groupedBy } from '../../platform/grouping';
import { containing } from '../../platform/http/list';
import { now } from '../../platform/time';
import { lineageOf } from '../assets/hosts';
import { lockInventory } from '../assets/service';
import { controlsOf, endCheck } from '../checks/controls';
import { IS_WATCHED } from '../companies/watched';
import { matchObservations, recordSightings } from '../risks/sightings';
import { termsOf } from '../search-terms/service';
import { leakSiteFinding, newsFinding, type Finding } from './findings';
import { excerptWith, keywordOf, withoutLegalForm, type Name } from './names';

const MAX_CANDIDATES = 5000;
const EXCERPT_LENGTH = 320;

interface Sought {
  names: Name[];
  /** LIKE patterns, one of which any match has. */
  keywords: string[];
  isDemo: boolean;
}

async function soughtFor(scope: Scope, companyUuid: string): Promise<Sought | undefined> {
  const company = await scope.db
    .selectFrom('companies')
    .select([
      'name',
      'is_demo',
      sql<
        string[]
      >`array(select name from brands where company_uuid = companies.uuid order by name)`.as(
        'brands',
      ),
      sql<
        string[]
      >`array(select value from profile_domains where company_uuid = companies.uuid order by value)`.as(
        'domains',
      ),
    ])
    .where('uuid', '=', companyUuid)
    .where(IS_WATCHED)
    .executeTakeFirst();
  if (!company) return undefined;
  const terms = await termsOf(scope, companyUuid, 'surface_web');
  const names = [
    ...company.domains.map((label) => ({ label, isDomain: true, person: null })),
    ...terms.map(({ label, person }) => ({ label, isDomain: false, person })),
    ...[...company.brands, withoutLegalForm(company.name)].map((label) => ({
      label,
      isDomain: false,
      person: null,
    })),
  ].filter((name) => keywordOf(name));
  return {
    names,
    keywords: names.map((name) => containing(keywordOf(name) ?? '')),
    isDemo: company.is_demo,
  };
}

/** The first name that is found for the company, and the first for each of its VIPs. */
function matchesIn<Match>(
  names: Name[],
  match: (name: Name) => Match | undefined,
): [Name, Match][] {
  return [...groupedBy(names, ({ person }) => person?.uuid).values()].flatMap((own) => {
    for (const name of own) {
      const found = match(name);
      if (found !== undefined) return [[name, found]];
    }
    return [];
  });
}

async function inNews(
  { db }: Scope,
  { names, keywords, isDemo }: Sought,
  since?: string,
): Promise<Finding[]> {
  let articles = db
    .selectFrom('news_articles as articles')
    .innerJoin('news_feeds as feeds', 'feeds.uuid', 'feed_uuid')
    .select(['title', 'body', 'articles.url', 'published_at', 'feeds.name as publisher'])
    .where(sql<boolean>`search_text like any(${keywords}::text[]) and (${isDemo} or not is_demo)`);
  if (since) articles = articles.where('articles.created_at', '>=', since);
  const rows = await articles.orderBy('published_at', 'desc').limit(MAX_CANDIDATES).execute();
  return rows.flatMap(({ body, ...article }) =>
    matchesIn(
      names,
      (name) =>
        excerptWith(name, body) ??
        (excerptWith(name, article.title) && body.slice(0, EXCERPT_LENGTH).toWellFormed()),
    ).map(([name, excerpt]) =>
      newsFinding({ ...article, kind: 'news', excerpt, matched: name.label }, name),
    ),
  );
}

async function onLeakSites({ db }: Scope, { names, keywords, isDemo }: Sought): Promise<Finding[]> {
  const posts = await db
    .selectFrom('leak_posts')
    .select(['victim', 'group_name', 'domain', 'description', 'discovered_at'])
    .where(sql<boolean>`(${isDemo} or not is_demo)`)
    // The keywords have no accents, so a name that has some is left to the exact comparison.
    .where(
      sql<boolean>`(victim || ' ' || coalesce(domain, '') ilike any(${keywords}::text[]) or victim !~ '^[ -~]*$')`,
    )
    .orderBy('discovered_at', 'desc')
    .execute();
  return posts.flatMap(({ victim, domain, ...post }) =>
    matchesIn(names, (name) =>
      lineageOf(domain ?? '')
        .slice(0, -1)
        .includes(name.label.toLowerCase())
        ? victim
        : excerptWith(name, victim),
    ).map(([name]) =>
      leakSiteFinding(
        {
          kind: 'leak_site',
          title: victim,
          // The website is what tells a company from its namesake.
          excerpt: `${domain ? `Website: ${domain}. ` : ''}${post.description}`
            .slice(0, EXCERPT_LENGTH)
            .trim()
            .toWellFormed(),
          publisher: post.group_name,
          url: null,
          matched: name.label,
          published_at: post.discovered_at,
        },
        name,
      ),
    ),
  );
}

async function hasAnythingToSearch({ db }: Scope, { isDemo }: Sought): Promise<boolean> {
  const { rows } =
    await sql`select from news_feeds where last_succeeded_at is not null and (${isDemo} or not is_demo)
    union all select from leak_posts where ${isDemo} or not is_demo limit 1`.execute(db);
  return rows.length > 0;
}

async function isUpToDate({ db }: Scope, companyUuid: string): Promise<boolean> {
  const state = await db
    .selectFrom('company_checks')
    .select('outcome')
    .where('company_uuid', '=', companyUuid)
    .where('check_key', '=', 'surface_web')
    .executeTakeFirst();
  return state?.outcome === 'complete';
}

/**
 * Raises a risk for each stored article and leak-site post that names the company and has none yet.
 * Given `newsSince`, it passes over older articles, if a search of them all has been completed.
 */
export async function searchSurfaceWeb(
  scope: Scope,
  companyUuid: string,
  newsSince?: string,
): Promise<void> {
  const sought = await soughtFor(scope, companyUuid);
  if (!sought) return;
  const { obstacle, maxTargets } = await controlsOf(scope, companyUuid, 'surface_web');
  if (obstacle) return;
  if (!(await hasAnythingToSearch(scope, sought))) {
    return endCheck(scope, companyUuid, 'surface_web', {
      outcome: 'skipped',
      note: 'No news feed or leak-site feed has been read.',
    });
  }
  const since = (await isUpToDate(scope, companyUuid)) ? newsSince : undefined;
  const findings = [...(await onLeakSites(scope, sought)), ...(await inNews(scope, sought, since))];
  const mentions = new Map(findings.map(({ observation, mention }) => [observation, mention]));
  const origin = {
    companyUuid,
    source: 'parapet',
    seenAt: scope.happensAt ?? now(),
    foundBy: 'check:surface_web',
  } as const;
  await lockInventory(scope, companyUuid);
  // An article is not seen again, so one that was resolved stays so.
  const unknown = (await matchObservations(scope, origin, [...mentions.keys()])).filter(
    ({ before }) => !before,
  );
  const fresh = unknown.slice(0, maxTargets).map(({ observation }) => observation);
  const sightings = await recordSightings(scope, origin, fresh, new Map(), {
    action: 'risk.mentioned',
  });
  await insertMany(
    scope.db,
    'mentions',
    sightings.flatMap(({ observation, after }) => {
      const mention = mentions.get(observation);
      return mention && after
        ? [{ ...mention, company_uuid: companyUuid, risk_uuid: after.uuid }]
        : [];
    }),
  );
  const note =
    unknown.length > maxTargets
      ? `Only the newest ${maxTargets} matches were taken. The next search takes more.`
      : null;
  // The check's time says when a search of all the news is due, so only such a search moves it.
  if (since && !note) return;
  await endCheck(scope, companyUuid, 'surface_web', {
    outcome: note ? 'partial' : 'complete',
    note,
  });
}
