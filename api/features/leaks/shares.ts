import { addressesIn, asAddress, domainAbove, domainOfAddress, hostOfSite } from './addresses';
import type { Login, ResultFinding, StealerLogFinding } from './findings';
import { mentions, type Interest, type Interests } from './interests';

/** The part of a result that concerns one interest. Each becomes a risk. */
export interface Share {
  interest: Interest;
  logins: Login[];
}

function interestIn(address: string, { owners }: Interests): Interest {
  return { label: address, termUuid: null, person: owners.get(address)?.person ?? null };
}

export function isOwnSite(url: string, { domains }: Interests): boolean {
  return domainAbove(hostOfSite(url), domains) !== undefined;
}

/** Under a verified domain, but closed or outside strict email scope. */
function isDisowned(login: string, { domains, owners }: Interests): boolean {
  const address = asAddress(login);
  return (
    address !== null && !owners.has(address) && !!domainAbove(domainOfAddress(address), domains)
  );
}

function isAskedFor({ term }: ResultFinding, { label }: Interest): boolean {
  return term?.trim().toLowerCase() === label.toLowerCase();
}

function namedAddresses(texts: readonly string[], { owners }: Interests): string[] {
  const addresses = texts.flatMap((text) => asAddress(text) ?? []);
  return [...new Set(addresses)].filter((address) => owners.has(address)).sort();
}

/**
 * A log that names the company's addresses is divided among them, so that a VIP's personal logins
 * never share a risk with their work ones. Other logins stay only if they are for its own sites.
 */
function sharesOfLog(whole: StealerLogFinding, interests: Interests): Share[] {
  const log = {
    ...whole,
    logins: whole.logins.filter(({ login }) => !isDisowned(login, interests)),
  };
  const addresses = namedAddresses(
    [log.term ?? '', ...log.logins.map(({ login }) => login), ...addressesIn(log.sample)],
    interests,
  );
  if (addresses.length === 0) {
    return interests.watched.flatMap((interest) => {
      const isAbout = ({ url, login }: Login): boolean => {
        // A VIP who names one of the company's sites does not get everybody's logins to it.
        const site = interest.person && isOwnSite(url, interests) ? '' : hostOfSite(url);
        return mentions(`${site} ${login}`, interest.label);
      };
      const logins = log.logins.filter(isAbout);
      if (logins.length > 0) return [{ interest, logins }];
      // It was found only for logins that are not to be kept.
      if (whole.logins.some(isAbout)) return [];
      const isNamed = isAskedFor(log, interest) || mentions(log.sample, interest.label);
      return isNamed ? [{ interest, logins }] : [];
    });
  }
  const holders = addresses.map((address) => interestIn(address, interests));
  const main = holders.find(({ person }) => !person?.isGuarded) ?? holders[0];
  return holders.map((interest) => ({
    interest,
    logins: log.logins.filter(({ url, login }) => {
      const address = asAddress(login);
      if (address && addresses.includes(address)) return address === interest.label;
      return interest === main && isOwnSite(url, interests);
    }),
  }));
}

/** Empty for a result that is none of the company's business. */
export function sharesOf(finding: ResultFinding, interests: Interests): Share[] {
  if (finding.type === 'stealer_log') return sharesOfLog(finding, interests);
  const text = [finding.filing.name, finding.filing.description, finding.url, finding.sample].join(
    '\n',
  );
  // A work address is covered by its domain, unless it is private.
  const personal = namedAddresses([finding.term ?? '', ...addressesIn(text)], interests).filter(
    (address) => {
      const owner = interests.owners.get(address);
      return !owner?.domainUuid || owner.person?.isGuarded;
    },
  );
  return [
    ...interests.watched.filter(
      (interest) => isAskedFor(finding, interest) || mentions(text, interest.label),
    ),
    ...personal.map((address) => interestIn(address, interests)),
  ].map((interest) => ({ interest, logins: [] }));
}
