import type { Scope } from '../../../platform/access/scope';
import { now } from '../../../platform/time';
import { listsDemo } from '../audience';
import { Counting } from './counting';
import type { Summary } from './schemas';

async function countCves(scope: Scope, isDemo: boolean): Promise<Summary<'vulnerabilities'>> {
  const published = `coalesce(published_at, exploited_at, 'epoch')`;
  const cves = new Counting(scope.db, 'cves', isDemo, 'not is_rejected');
  const dated = new Counting(
    scope.db,
    'cves',
    isDemo,
    'not is_rejected and published_at is not null',
  );
  const exploited = new Counting(scope.db, 'cve_exploitations', isDemo);
  const { total, recent } = await exploited.totals('added_at');
  return {
    ...(await cves.totals('published_at')),
    exploited: total,
    recently_exploited: recent,
    exploited_by_month: await exploited.series('added_at', 'month'),
    published_by_month: await dated.series(published, 'month'),
    exploited_vendors: await exploited.commonest('vendor'),
  };
}

let counted: { version: string; summary: Summary<'vulnerabilities'> } | undefined;

/** Every search shows these beside it, so they are counted again only after a load, and hourly. */
export async function summariseCves(scope: Scope): Promise<Summary<'vulnerabilities'>> {
  const isDemo = await listsDemo(scope, 'cves');
  const loads = await scope.db
    .selectFrom('feed_states')
    .select(['entry_count', 'loaded_at'])
    .where('key', 'in', ['kev', 'epss', 'nvd', 'cve_list'])
    .orderBy('key')
    .execute();
  if (isDemo || loads.length === 0) return countCves(scope, isDemo);
  const version = JSON.stringify([loads, now().slice(0, 13)]);
  const summary = counted?.version === version ? counted.summary : await countCves(scope, false);
  counted = { version, summary };
  return summary;
}

export async function summariseBreaches(scope: Scope): Promise<Summary<'breaches'>> {
  const breaches = new Counting(scope.db, 'breaches', await listsDemo(scope, 'breaches'));
  const added = 'coalesce(added_at, breached_at)';
  return {
    ...(await breaches.totals(added)),
    by_month: await breaches.series(added, 'month'),
    data_classes: await breaches.commonest('unnest(data_classes)'),
  };
}

export async function summariseLeakPosts(scope: Scope): Promise<Summary<'leak-posts'>> {
  const isDemo = await listsDemo(scope, 'leak_posts');
  const posts = new Counting(scope.db, 'leak_posts', isDemo);
  return {
    ...(await posts.totals('discovered_at')),
    by_month: await posts.series('discovered_at', 'month'),
    groups: await new Counting(scope.db, 'threat_groups', isDemo).leaders('leak_post_count'),
  };
}

export async function summariseIndicators(scope: Scope): Promise<Summary<'indicators'>> {
  const isDemo = await listsDemo(scope, 'indicators');
  const indicators = new Counting(scope.db, 'indicators', isDemo);
  const seen = 'coalesce(first_seen_at, stored_at)';
  const listed = new Counting(
    scope.db,
    'malware_families',
    await listsDemo(scope, 'malware_families'),
  );
  return {
    ...(await indicators.totals(seen)),
    by_day: await indicators.series(seen, 'day'),
    families: await new Counting(scope.db, 'malware_families', isDemo).leaders('indicator_count'),
    platforms: await listed.commonest('unnest(platforms)'),
  };
}

export async function summariseThreatGroups(scope: Scope): Promise<Summary<'threat-actors'>> {
  const groups = new Counting(scope.db, 'threat_groups', await listsDemo(scope, 'threat_groups'));
  return {
    ...(await groups.totals('last_post_at')),
    countries: await groups.commonest('country'),
    sectors: await groups.commonest('unnest(sectors)'),
  };
}
