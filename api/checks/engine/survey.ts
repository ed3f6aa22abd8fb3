import { randomUUID } from 'node:crypto';
import { typeOfHost } from '../../features/assets/hosts';
import { newAsset } from '../../features/assets/service';
import type { StoredAsset, StoredLink } from '../../features/assets/tables';
import { attribute } from '../../features/inventory/attribution';
import { mergeFinds } from '../../features/inventory/merge';
import { ScopeRules } from '../../features/inventory/rules';
import type { Providers } from '../../features/sources/providers';
import { now } from '../../platform/time';
import { planTasks, type Circumstances, type Task } from './plan';
import { reportsOf, TaskPool, type Finished } from './pool';
import type { Surroundings } from './run-check';

interface SurveyOptions extends Omit<Circumstances, 'done'>, Omit<Surroundings, 'rules'> {
  providers: Providers;
  /** The most hosts to check. Any more are only listed. */
  hostLimit: number;
  /** Names under the domain that an earlier survey found. Each is looked at again. */
  knownNames?: readonly string[];
  onProgress?: (soFar: Survey, waiting: readonly Task[]) => void;
}

export interface Survey {
  assets: StoredAsset[];
  finished: Finished[];
}

const TICK_MS = 250;

/** A scan of one domain that keeps nothing. The domain is not verified, so no check is active. */
export async function survey(domain: string, options: SurveyOptions): Promise<Survey> {
  const { providers, hostLimit, signal } = options;
  const rules = new ScopeRules({
    domains: [{ value: domain, isVerified: false }],
    ranges: [],
    filters: [],
    providers,
  });
  const occasion = { companyUuid: '', at: now() };
  const seed = newAsset({
    company_uuid: '',
    type: typeOfHost(domain),
    value: domain,
    source: 'scope',
    first_seen_at: occasion.at,
  });
  const pool = new TaskPool({ ...options, rules: () => rules });
  const done = new Map<string, Finished>();
  const linkOf = (
    link: Pick<
      StoredLink,
      'from_uuid' | 'to_uuid' | 'check_key' | 'relation' | 'claim' | 'evidence'
    >,
  ): StoredLink => ({
    ...link,
    uuid: randomUUID(),
    company_uuid: '',
    first_seen_at: occasion.at,
    last_seen_at: occasion.at,
    ended_at: null,
  });
  const known = (options.knownNames ?? [])
    .filter((name) => name !== domain)
    .map((value) => ({
      ...seed,
      uuid: randomUUID(),
      type: typeOfHost(value),
      value,
      source: 'earlier',
    }));
  const links = known.map(({ uuid }) =>
    linkOf({
      from_uuid: seed.uuid,
      to_uuid: uuid,
      check_key: 'earlier',
      relation: 'word_list',
      claim: 'theirs',
      evidence: 'It was found before.',
    }),
  );
  let assets = [seed, ...known];

  for (;;) {
    const finished = pool.collect();
    for (const one of finished) done.set(one.task.key, one);
    const reports = reportsOf(finished);
    const merged = mergeFinds(assets, reports, occasion);
    for (const { subjectUuid, checkKey, finds } of reports) {
      for (const { value, relation, claim, evidence } of finds.found) {
        const ends = { from_uuid: subjectUuid, to_uuid: merged.get(value)?.uuid ?? '' };
        links.push(linkOf({ ...ends, check_key: checkKey, relation, claim, evidence }));
      }
    }
    const inventory = { assets: [...merged.values()], links, rules, monitoredLimit: hostLimit };
    assets = attribute(inventory);
    const tasks = planTasks({ ...inventory, assets }, { ...options, done });
    const soFar = { assets, finished: [...done.values()] };
    options.onProgress?.(soFar, tasks);
    if (tasks.length === 0) return soFar;
    pool.keepOnly(tasks);
    pool.assign(tasks);
    await pool.settle(TICK_MS);
    signal.throwIfAborted();
  }
}
