import pLimit from 'p-limit';
import { jobActor } from '../../platform/access/actor';
import type { InScope } from '../../platform/http/route';
import type { JobContext } from '../../platform/jobs';
import { hasFailed } from '../../platform/outbound/failure';
import type { RequestNote } from '../../sources/request-notes';
import { logRequests } from '../sources/requests';
import { recheckTakenDown } from '../takedowns/liveness/requests';
import { doubtAboutDenial } from '../takedowns/signs';
import { examinerFor, outboundFor, watchedAmong, type Briefing } from './briefing';
import { candidatesOf, type Candidate } from './candidates/candidates';
import { examine } from './examination';
import { markUnchecked, recordExamination, retire } from './record';
import { findRegistered, heldByOthers, type Registered } from './registration';
import type { StoredSearch } from './tables';

const DNS_FAILED = 'DNS failed for it.';

/** It is filled in as the search goes. */
export type Tally = Pick<
  StoredSearch,
  'candidates' | 'resolved' | 'unknown' | 'registered' | 'examined'
> & {
  /** Sites that could not be read. */
  unread: number;
  logoMatches: number;
};

export function emptyTally(): Tally {
  return {
    candidates: 0,
    resolved: 0,
    unknown: 0,
    registered: 0,
    examined: 0,
    unread: 0,
    logoMatches: 0,
  };
}

/** What is known stays watched when the words change. One that resembles two domains stays with the first. */
export function candidatesFor({ original, words, known, rules }: Briefing): Candidate[] {
  const watched = watchedAmong(rules.domains);
  const taken = new Set(
    known.filter((one) => watched.includes(one.original)).map(({ domain }) => domain),
  );
  return [
    ...known
      .filter((one) => one.original === original)
      .map(({ domain, kind }) => ({ domain, kind })),
    ...candidatesOf(original, words).filter(({ domain }) => !taken.has(domain)),
  ];
}

/** Settles the known look-alikes that need no visit, and answers with those that do. */
async function sortOut(
  inScope: InScope,
  context: JobContext,
  briefing: Briefing,
  candidates: readonly Candidate[],
  tally: Tally,
): Promise<Registered[]> {
  const { isOwnName } = briefing;
  const asked = new Set(candidates.map(({ domain }) => domain));
  const known = briefing.known.filter(({ domain }) => asked.has(domain));
  const others = candidates.filter(({ domain }) => !isOwnName(domain));
  const outbound = outboundFor(context, briefing);
  tally.candidates = others.length;
  const found = await findRegistered(others, outbound, (done) => (tally.resolved = done)).catch(
    async (error: unknown) => {
      if (hasFailed(error))
        for (const one of known) await inScope((scope) => markUnchecked(scope, one, error.message));
      throw error;
    },
  );
  const theirs = await heldByOthers(found.registered, {
    outbound,
    dnsPort: context.settings.dnsPort,
    isOwnName,
  });
  Object.assign(tally, {
    resolved: others.length,
    unknown: found.unknown.length,
    registered: theirs.length,
  });

  const isAmong = (list: readonly Candidate[], name: string): boolean =>
    list.some(({ domain }) => domain === name);
  const doubtAbout = async ({ domain }: Candidate): Promise<string | null> =>
    found.unknown.includes(domain)
      ? DNS_FAILED
      : doubtAboutDenial(outbound, domain).catch((error: unknown) => {
          if (hasFailed(error)) return DNS_FAILED;
          throw error;
        });
  for (const one of known.filter(({ domain }) => !isAmong(theirs, domain))) {
    const state = isOwnName(one.domain) || isAmong(found.registered, one.domain) ? 'ours' : 'gone';
    const doubt = state === 'gone' && (await doubtAbout(one));
    if (doubt) await inScope((scope) => markUnchecked(scope, one, doubt));
    else if (state !== one.state) await inScope((scope) => retire(scope, one, { state }));
  }
  return theirs;
}

/** Looks the candidates up, examines those that someone else holds, and stores each as it is done. */
export async function searchAmong(
  context: JobContext,
  briefing: Briefing,
  candidates: readonly Candidate[],
  tally: Tally,
): Promise<void> {
  const inScope: InScope = (work) => context.transact(jobActor(briefing.companyUuid), work);
  const theirs = await sortOut(inScope, context, briefing, candidates, tally);
  if (theirs.length === 0) return;
  const { sites, logos } = briefing.bounds;
  const known = new Map(
    briefing.known.filter(({ state }) => state === 'registered').map((one) => [one.domain, one]),
  );
  const seenAt = ({ domain }: Registered): string => known.get(domain)?.last_seen_at ?? '';
  const due = theirs
    .sort((left, right) => seenAt(left).localeCompare(seenAt(right)))
    .slice(0, sites.maxTargets);
  const examiner = await examinerFor(context, briefing);
  const withoutLogos = { ...examiner, brand: { ...examiner.brand, logos: null } };
  await pLimit(sites.atOnce).map(due, async (registered, index) => {
    context.signal.throwIfAborted();
    const earlier = known.get(registered.domain);
    // New name servers often mean a new owner.
    const needsRegistration =
      !earlier?.registered_at || String(earlier.name_servers) !== String(registered.nameServers);
    const requests: RequestNote[] = [];
    const onRequest = (note: RequestNote): void => void requests.push(note);
    const examination = await examine(
      registered,
      { ...(index < logos.maxTargets ? examiner : withoutLogos), onRequest },
      needsRegistration,
    );
    await inScope(async (scope) => {
      await recordExamination(scope, briefing, examination);
      await logRequests(scope, briefing.companyUuid, requests);
    });
    if (examination.site?.is_live || examination.mailServers.length > 0) {
      await inScope((scope) => recheckTakenDown(scope, briefing.companyUuid, registered.domain));
    }
    tally.examined += 1;
    if (examination.site === undefined) tally.unread += 1;
    tally.logoMatches += examination.logos?.matches.length ?? 0;
  });
}
