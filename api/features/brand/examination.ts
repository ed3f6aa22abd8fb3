import { storableLine } from '../../importers/storable';
import { hasFailed, OutboundFailure } from '../../platform/outbound/failure';
import type { Outbound } from '../../platform/outbound/outbound';
import type { SourceAccess } from '../../sources/asking';
import { fetchDomainRecord } from '../../sources/rdap';
import { registrableDomainOf } from '../scope/domain-input';
import { AS_A_BROWSER } from '../takedowns/visit';
import { compareLogos, type Logo, type LogoComparison } from './logos/matching';
import type { Registered } from './registration';
import { brandNamedOn, likenessOf } from './sites/likeness';
import { isLive, visitFrontPage, type Visit, type Visitor } from './sites/visit';
import type { Site, StoredLookAlike } from './tables';

/** What look-alikes are held against. */
export interface Brand {
  names: string[];
  /** Null while logo search is off. */
  logos: Logo[] | null;
  pages: Visit[];
  isOwnName(name: string): boolean;
}

export interface Bounds {
  maxTargets: number;
  atOnce: number;
  /** For one site. */
  withinMs: number;
}

export interface Examiner extends SourceAccess {
  settings: SourceAccess['settings'] & Visitor['settings'];
  brand: Brand;
  bounds: Record<'sites' | 'logos', Bounds>;
  usesRdap: boolean;
  signal: AbortSignal;
}

export interface Examination extends Registered {
  /** Absent if it was not asked for, or not to be had. */
  registration?: Pick<StoredLookAlike, 'registrar' | 'registered_at'>;
  /** Null when there is none, and absent when that cannot be told. */
  site?: Site | null;
  logos?: LogoComparison;
  notes: string[];
}

const NO_LOGOS: LogoComparison = { matches: [], isExhaustive: true };

function siteOf(domain: string, visited: Visit, brand: Brand): Site {
  const { url, reply, page } = visited;
  const leadsHome = brand.isOwnName(reply.url.hostname);
  const isTheirs = isLive(visited) && !leadsHome;
  const [closest] = brand.pages
    .map((real) => ({
      url: real.reply.url.href,
      likeness: isTheirs ? likenessOf(page, real.page) : 0,
    }))
    .sort((left, right) => right.likeness - left.likeness);
  return {
    url,
    final_url: storableLine(reply.url.href),
    status: reply.status,
    title: page.title,
    is_live: isLive(visited),
    leads_home: leadsHome,
    has_password_form: isTheirs && (page.hasPasswordField || reply.status === 401),
    brand_named: isTheirs ? brandNamedOn(page, brand.names, domain) : null,
    likeness: closest?.likeness ?? null,
    resembles: closest?.likeness ? storableLine(closest.url) : null,
  };
}

async function inTime<Result>(
  { outbound, signal: outer }: Examiner,
  { withinMs }: Bounds,
  subject: string,
  work: (timed: Outbound, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const signal = AbortSignal.timeout(withinMs);
  try {
    return await work(outbound.within({ signal }), AbortSignal.any([signal, outer]));
  } catch (error) {
    throw signal.aborted
      ? new OutboundFailure('timeout', `${subject} took too long to read.`)
      : error;
  }
}

async function examineSite(
  { domain, addresses }: Registered,
  examiner: Examiner,
  noting: (error: unknown) => undefined,
): Promise<Pick<Examination, 'site' | 'logos'>> {
  const { brand, settings, bounds } = examiner;
  const visited =
    addresses.length > 0 &&
    (await inTime(examiner, bounds.sites, 'Its site', (outbound) =>
      visitFrontPage(domain, { outbound, settings, headers: AS_A_BROWSER }),
    ));
  if (!visited) return { site: null, logos: NO_LOGOS };
  const site = siteOf(domain, visited, brand);
  if (!site.is_live || site.leads_home) return { site, logos: NO_LOGOS };
  const { logos } = brand;
  if (!logos) return { site };
  const comparing = inTime(examiner, bounds.logos, 'Its images', (outbound, signal) =>
    compareLogos(visited.page.images, logos, outbound, { atOnce: bounds.logos.atOnce, signal }),
  );
  return { site, logos: await comparing.catch(noting) };
}

async function registrationOf(
  domain: string,
  examiner: Examiner,
): Promise<Examination['registration']> {
  const record = await fetchDomainRecord(examiner, registrableDomainOf(domain) ?? domain);
  if (typeof record === 'string') return undefined;
  return {
    registrar: record.registrar && storableLine(record.registrar),
    registered_at: record.registeredAt,
  };
}

/** Sees what any visitor could of a registered look-alike. Each part may fail alone. */
export async function examine(
  registered: Registered,
  examiner: Examiner,
  needsRegistration: boolean,
): Promise<Examination> {
  const notes: string[] = [];
  const noting = (error: unknown): undefined => {
    examiner.signal.throwIfAborted();
    if (!hasFailed(error)) throw error;
    notes.push(storableLine(error.message));
    return undefined;
  };
  const [seen, registration] = await Promise.all([
    examineSite(registered, examiner, noting).catch(noting),
    needsRegistration && examiner.usesRdap
      ? registrationOf(registered.domain, examiner).catch(noting)
      : undefined,
  ]);
  return { ...registered, ...seen, registration, notes };
}
