import { latestOf, LIMITS, storableLine } from '../../importers/storable';
import type { Scope } from '../../platform/access/scope';
import { ADDRESS, asAddress, bareSite } from './addresses';
import { union } from './drafts';
import type { Filing, Login, ResultFinding } from './findings';
import { mentions, type Interest, type Interests } from './interests';
import { MASK, maskEvident, maskSample } from './masking';
import { isOwnSite, type Share } from './shares';
import type { ReportedResult, StoredLogin } from './tables';

const MAX_LOGINS = 1000;
const MAX_FILES = 2000;
const SAMPLE_LENGTH = 4000;
const LINE_LENGTH = 1000;
/** Neither a list of recipients nor a sample that was masked before holds a password. */
const PAIR = new RegExp(
  `(${ADDRESS.source})(?:[:|\\t]|;(?!${ADDRESS.source}))(?!${MASK})(\\S{1,255})`,
  'gi',
);

/** A VIP's personal address shows only within their guarded risks, and there no colleague's does. */
function isShown(address: string, { person }: Interest, { owners }: Interests): boolean {
  const owner = owners.get(address);
  if (person?.isGuarded) return owner?.person?.uuid === person.uuid;
  return owner !== undefined && !owner.person?.isGuarded;
}

/** Of a long text, the lines around the label. */
function excerptOf(text: string, label: string): string {
  const lines = text.split('\n').map((line) => line.slice(0, LINE_LENGTH));
  if (text.length <= SAMPLE_LENGTH) return lines.join('\n');
  const hits = lines.map((line) => line.toLowerCase().includes(label.toLowerCase()));
  const near = lines.filter((_, at) => hits[at - 1] || hits[at] || hits[at + 1]);
  return (near.length > 0 ? near : lines).join('\n').slice(0, SAMPLE_LENGTH);
}

/** A sample as it is stored, and the company's own `address:password` pairs that were in it. */
export function readSample(
  text: string,
  interest: Interest,
  interests: Interests,
): { sample: string; logins: Login[] } {
  const address = (one: string): boolean => isShown(one, interest, interests);
  const terms = [interest.label.toLowerCase(), ...interests.domains];
  const masked = maskSample(excerptOf(text, interest.label), { address, terms });
  return {
    sample: masked.replaceAll('\0', '').toWellFormed().trim(),
    logins: [...text.matchAll(PAIR)]
      .map(([, login = '', password = '']) => ({ url: '', login, password, application: '' }))
      .filter(({ login }) => address(login.toLowerCase()) && mentions(login, interest.label)),
  };
}

/**
 * A password is kept only for the company's own accounts. A customer's login to its site is
 * listed, so that it can be reset, and a stranger's elsewhere is not even named.
 */
export function storedLogins(
  { secrets }: Scope,
  riskUuid: string,
  { interest, logins }: Share,
  interests: Interests,
): StoredLogin[] {
  return logins.slice(0, MAX_LOGINS).map(({ url, login, password, application }) => {
    const address = asAddress(login);
    const isAtHome = isOwnSite(url, interests);
    const isOwn = address ? isShown(address, interest, interests) : isAtHome;
    // Lists often run the login and the password together.
    const name = address ?? storableLine(login.replace(/[:;|].*/s, `:${MASK}`));
    return {
      url: storableLine(bareSite(url), LIMITS.url),
      login: isOwn || isAtHome ? name : MASK,
      application: storableLine(maskEvident(application)),
      has_password: password !== '',
      sealed: isOwn && password && password !== MASK ? secrets.seal(password, riskUuid) : null,
    };
  });
}

export function mergeLogins(stored: StoredLogin[], added: StoredLogin[]): StoredLogin[] {
  const keyed = [...stored, ...added].map(
    (one) => [JSON.stringify([one.url, one.login, one.sealed]), one] as const,
  );
  return [...new Map(keyed).values()].slice(0, MAX_LOGINS);
}

/** The columns that a provider fills, with no secret left in the clear. */
export function resultRow(
  scope: Scope,
  found: { finding: ResultFinding; share: Share; interests: Interests },
  own: Pick<ReportedResult, 'risk_uuid' | 'company_uuid' | 'provider'>,
  stored?: ReportedResult,
): ReportedResult {
  const { finding, share, interests } = found;
  const { interest } = share;
  const line = (text: string, maxLength?: number): string =>
    storableLine(
      maskEvident(text.slice(0, LIMITS.url)).replace(new RegExp(ADDRESS, 'gi'), (address) =>
        isShown(address.toLowerCase(), interest, interests) ? address : MASK,
      ),
      maxLength,
    );
  const prose = (text: string): string => readSample(text, interest, interests).sample;
  const filingOf = (filing: Filing): Filing => ({
    name: line(filing.name),
    description: prose(filing.description),
    bucket: line(filing.bucket),
    access_level: line(filing.access_level),
    xscore: filing.xscore,
  });
  const read = readSample(finding.sample, interest, interests);
  const logins = [...share.logins, ...read.logins];
  const log = finding.type === 'stealer_log' ? finding : null;
  return {
    ...own,
    provider: stored?.provider ?? own.provider,
    term_uuid: interest.termUuid ?? stored?.term_uuid ?? null,
    term_label: interest.label,
    url: stored?.url ?? (finding.url && line(finding.url, LIMITS.url)),
    sample: stored?.sample || read.sample,
    dated_at: latestOf(stored?.dated_at ?? null, finding.date),
    other: stored?.other ?? (finding.type === 'match' ? filingOf(finding.filing) : null),
    stealer_log: log && {
      filename: line(log.filename),
      description: prose(log.description),
      size: log.size,
      ...stored?.stealer_log,
      entry_count: Math.max(stored?.stealer_log?.entry_count ?? 0, log.logins.length),
    },
    logins: mergeLogins(
      stored?.logins ?? [],
      storedLogins(scope, own.risk_uuid, { interest, logins }, interests),
    ),
    file_tree: union(
      stored?.file_tree ?? [],
      (log?.files ?? []).slice(0, MAX_FILES).map((path) => line(path, LIMITS.detail)),
      MAX_FILES,
    ),
  };
}
