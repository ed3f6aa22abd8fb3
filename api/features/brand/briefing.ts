import pLimit from 'p-limit';
import type { Scope } from '../../platform/access/scope';
import type { JobContext } from '../../platform/jobs';
import { hasFailed } from '../../platform/outbound/failure';
import type { Outbound } from '../../platform/outbound/outbound';
import { lineageOf } from '../assets/hosts';
import { loadScopeRules, type ScopeRules } from '../inventory/rules';
import { pluginControlsOf, type PluginControls } from '../plugins/controls';
import { enabledSources } from '../sources/use';
import { registrableDomainOf } from '../scope/domain-input';
import type { Bounds, Examiner } from './examination';
import type { Logo } from './logos/matching';
import { LOOK_ALIKE_CHECK } from './risks';
import { visit, visitFrontPage, type Visit } from './sites/visit';
import type { StoredLookAlike } from './tables';

export const LOGO_PLUGIN = 'logo-search';

const OWN_PAGES = 10;

/** All that a search needs from the database, read before it goes outside. */
export interface Briefing {
  companyUuid: string;
  original: string;
  rules: ScopeRules;
  words: string[];
  /** For the sites, and for their images. */
  bounds: Record<'sites' | 'logos', Bounds>;
  usesRdap: boolean;
  known: StoredLookAlike[];
  names: string[];
  logos: Logo[] | null;
  /** The addresses of the company's sites, those under `original` first. */
  sites: string[];
  isOwnName: (name: string) => boolean;
}

/** The registrable domains behind what is in scope. */
export function watchedAmong(domains: readonly string[]): string[] {
  return [...new Set(domains.flatMap((domain) => registrableDomainOf(domain) ?? []))];
}

function boundsOf({ maxTargets, settings }: PluginControls): Bounds {
  return {
    maxTargets,
    atOnce: Number(settings.concurrency),
    withinMs: 1000 * Number(settings.deadline_seconds),
  };
}

export async function loadBriefing(
  scope: Scope,
  companyUuid: string,
  original: string,
): Promise<Briefing> {
  const { db } = scope;
  const rules = await loadScopeRules(scope, companyUuid);
  const controls = await pluginControlsOf(scope, companyUuid, LOOK_ALIKE_CHECK);
  const logoControls = await pluginControlsOf(scope, companyUuid, LOGO_PLUGIN);
  const brands = await db
    .selectFrom('brands')
    .select('name')
    .where('company_uuid', '=', companyUuid)
    .execute();
  const logos = await db
    .selectFrom('brand_images')
    .select(['uuid', 'hash'])
    .where('company_uuid', '=', companyUuid)
    .execute();
  const known = await db
    .selectFrom('look_alikes')
    .selectAll()
    .where('company_uuid', '=', companyUuid)
    .execute();
  const assets = await db
    .selectFrom('assets')
    .select(['type', 'value'])
    .where('company_uuid', '=', companyUuid)
    .where('standing', '=', 'in_scope')
    // Anyone can put a look-alike in a scanner's file, or on a certificate beside a real name.
    .where((row) =>
      row.or([
        row('type', '=', 'web_application'),
        row.and({ type: 'domain', review: 'approved' }),
      ]),
    )
    .orderBy('value')
    .execute();

  const own = new Set([
    ...watchedAmong(rules.domains),
    ...assets.filter(({ type }) => type === 'domain').map(({ value }) => value),
    ...known.filter((lookAlike) => lookAlike.is_claimed).map(({ domain }) => domain),
  ]);
  // Someone may put a look-alike in scope to have it watched. Its risks end only on proof or a claim.
  for (const { domain, state } of known) {
    const entries = rules.domains.filter((entry) => lineageOf(entry).includes(domain));
    const isUnproved = entries.length > 0 && !entries.some((entry) => rules.isProved(entry));
    if (state === 'registered' && isUnproved) own.delete(domain);
  }
  // Sign-in pages are what is copied most.
  const appealOf = (url: URL): number =>
    2 * Number(lineageOf(url.hostname).includes(original)) +
    Number(/login|sso|auth|portal|mail|account|app|my/.test(url.hostname.replace(original, '')));
  const sites = assets
    .flatMap(({ type, value }) => (type === 'web_application' ? new URL(value) : []))
    .filter(({ hostname }) => rules.isOwnName(hostname))
    .sort(
      (left, right) =>
        appealOf(right) - appealOf(left) || right.protocol.length - left.protocol.length,
    )
    .filter(
      ({ hostname }, index, all) =>
        hostname !== original && all.findIndex((url) => url.hostname === hostname) === index,
    );
  return {
    companyUuid,
    original,
    rules,
    words:
      String(controls.settings.words)
        .toLowerCase()
        .match(/[\p{L}\d-]+/gu) ?? [],
    bounds: { sites: boundsOf(controls), logos: boundsOf(logoControls) },
    usesRdap: (await enabledSources(scope)).has('rdap'),
    known,
    names: brands.map(({ name }) => name),
    logos: logoControls.obstacle ? null : logos,
    sites: sites.slice(0, OWN_PAGES).map(({ href }) => href),
    isOwnName: (name) => lineageOf(name).some((parent) => own.has(parent)),
  };
}

/** The way out, less what the company has put out of scope. */
export function outboundFor({ outbound, signal }: JobContext, { rules }: Briefing): Outbound {
  return outbound.within({
    signal,
    forbids: (host) =>
      rules.exclusionOf(host) && `${host} is out of scope, so it was not contacted.`,
    checksAliases: rules.hasExclusions,
  });
}

/** Reads the company's own pages, for look-alikes to be compared with. One that fails is left out. */
export async function examinerFor(context: JobContext, briefing: Briefing): Promise<Examiner> {
  const { settings, signal } = context;
  const { original, names, logos, isOwnName, usesRdap, bounds } = briefing;
  const outbound = outboundFor(context, briefing);
  const visits = [
    () => visitFrontPage(original, { outbound, settings }),
    ...briefing.sites.map((url) => () => visit(url, outbound)),
  ];
  const visited = await pLimit(4).map(visits, (fetchPage) =>
    fetchPage().catch((error: unknown) => {
      if (hasFailed(error)) return null;
      throw error;
    }),
  );
  // A site that leads to someone else's sign-in service shows a page that is not the company's.
  const isOwnPage = (one: Visit | null): one is Visit =>
    one?.reply.status === 200 && isOwnName(one.reply.url.hostname);
  const brand = { names, logos, isOwnName, pages: visited.filter(isOwnPage) };
  return { outbound, settings, signal, usesRdap, bounds, brand };
}
