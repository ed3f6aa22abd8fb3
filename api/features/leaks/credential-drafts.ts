import { latestOf, storableLine } from '../../importers/storable';
import type { Scope } from '../../platform/access/scope';
import { groupedBy } from '../../platform/grouping';
import type { Origin } from '../assets/service';
import { BLANK_WRITE_UP, NO_EVIDENCE, type WriteUp } from '../risks/observation';
import type { Severity } from '../severities/severity';
import { breachKeyOf, catalogueBreaches, type CatalogueBreach } from './breaches';
import { union, type Draft } from './drafts';
import type { CredentialFinding, Lists, PlainLists } from './findings';
import type { Interests } from './interests';
import type { StoredCredential } from './tables';

export const MAX_LIST_VALUES = 100;
export const CREDENTIAL_CHECK_NAME = 'Leaked Credentials';

export const CREDENTIAL_WRITE_UP: Pick<WriteUp, 'description' | 'solution'> = {
  description:
    'This address is in the data from a breach. Whoever has that data can try its password on other services, and use the rest to make phishing believable.',
  solution:
    'Change the password on the breached service, and wherever the same or a similar one is used. Turn on multi-factor authentication for those accounts, and tell the owner of the address to expect phishing.',
};

export function credentialName(breachTitle: string): string {
  return storableLine(`Credential leaked in ${breachTitle}`);
}

export function plainLists(valuesOf: (list: keyof PlainLists) => string[]): PlainLists {
  return {
    usernames: valuesOf('usernames'),
    names: valuesOf('names'),
    phone_numbers: valuesOf('phone_numbers'),
    addresses: valuesOf('addresses'),
    ip_addresses: valuesOf('ip_addresses'),
    vins: valuesOf('vins'),
  };
}

function severityOf(found: (list: keyof Lists) => string[], breach?: CatalogueBreach): Severity {
  if (found('passwords').length > 0) return 'high';
  return found('hashes').length > 0 || breach?.data_classes.includes('Passwords')
    ? 'medium'
    : 'low';
}

/** One for each of the company's addresses in each breach. */
export async function draftCredentials(
  scope: Scope,
  { companyUuid, provider }: Origin & { provider: string },
  findings: readonly CredentialFinding[],
  { owners }: Interests,
): Promise<Draft<StoredCredential>[]> {
  const own = findings
    .filter(({ email }) => owners.has(email))
    .map((finding) => ({ ...finding, breach: storableLine(finding.breach) }));
  const catalogue = await catalogueBreaches(
    scope,
    own.map(({ breach }) => breachKeyOf(breach)),
  );
  const groups = groupedBy(own, ({ email, breach }) => `${email} ${breachKeyOf(breach)}`);
  return [...groups.values()].flatMap((group): Draft<StoredCredential>[] => {
    const [first] = group;
    if (!first) return [];
    const key = breachKeyOf(first.breach);
    const breach = catalogue.get(key);
    const found = (list: keyof Lists): string[] =>
      group.flatMap(({ lists }) => lists[list] ?? []).filter(Boolean);
    const merge = (riskUuid: string, stored?: StoredCredential): StoredCredential => {
      const sealed = (list: 'passwords' | 'hashes'): string[] =>
        union(
          stored?.[list] ?? [],
          found(list).map((secret) => scope.secrets.seal(secret, riskUuid)),
          MAX_LIST_VALUES,
        );
      return {
        risk_uuid: riskUuid,
        company_uuid: companyUuid,
        email: first.email,
        breach_key: key,
        breach_name: stored?.breach_name ?? first.breach,
        breached_at: group.map(({ date }) => date).reduce(latestOf, stored?.breached_at ?? null),
        providers: union(stored?.providers ?? [], [provider], MAX_LIST_VALUES),
        lists: plainLists((list) =>
          union(
            stored?.lists[list] ?? [],
            found(list).map((value) => storableLine(value)),
            MAX_LIST_VALUES,
          ),
        ),
        passwords: sealed('passwords'),
        hashes: sealed('hashes'),
        azure: stored?.azure === true || group.some(({ azure }) => azure),
      };
    };
    return [
      {
        merge,
        observation: {
          host: first.email,
          port: null,
          rule: `breach:${key}`,
          cves: [],
          name: credentialName(breach?.title ?? first.breach),
          severity: severityOf(found, breach),
          riskType: 'leaked-credential',
          kind: 'Leaked Credential',
          checkName: CREDENTIAL_CHECK_NAME,
          checkType: 'Dark Web Check',
          person: owners.get(first.email)?.person,
          canWorsen: true,
          seenAt: null,
          writeUp: { ...BLANK_WRITE_UP, ...CREDENTIAL_WRITE_UP },
          evidence: NO_EVIDENCE,
        },
      },
    ];
  });
}
