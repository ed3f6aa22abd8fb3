import { can, requirePermission, type Actor } from '../../platform/access/actor';
import { unconfined, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { ApiError, forbidden } from '../../platform/errors';
import { groupedBy } from '../../platform/grouping';
import { requireUnguarded } from '../risks/guards';
import { getStoredRisk } from '../risks/reading';
import { asAddress, domainAbove, domainOfAddress, hostOfSite } from './addresses';
import type { CleartextAccess, Revelation } from './schemas';
import { storedCredentials, storedResults } from './storage';
import type { StoredCredential, StoredResult } from './tables';

type Sealed = Omit<Revelation['secrets'][number], 'value'> & { sealed: string };

export interface ScopeDomain {
  uuid: string;
  value: string;
  verified_at: string | null;
}

/** By company. A VIP cannot read the table, but what they may reveal depends on it. */
export async function domainsOf(
  scope: Scope,
  companyUuids: readonly string[],
): Promise<Map<string, ScopeDomain[]>> {
  let rows: (ScopeDomain & { company_uuid: string })[] = [];
  await unconfined(scope, async () => {
    rows = await scope.db
      .selectFrom('profile_domains')
      .select(['uuid', 'company_uuid', 'value', 'verified_at'])
      .where(isAnyOf('company_uuid', [...new Set(companyUuids)]))
      .execute();
  });
  return groupedBy(rows, (row) => row.company_uuid);
}

export function isVerified(host: string, domains: readonly ScopeDomain[]): boolean {
  return domains.some(({ value, verified_at: at }) => at && domainAbove(host, [value]));
}

export function sealedIn(row: StoredCredential | StoredResult | undefined): Sealed[] {
  if (!row) return [];
  if ('logins' in row) {
    return row.logins.flatMap(({ login, url, sealed }) =>
      sealed ? { kind: 'password', login, site: url || null, sealed } : [],
    );
  }
  const own = { login: row.email, site: null };
  return [
    ...row.passwords.map((sealed): Sealed => ({ ...own, kind: 'password', sealed })),
    ...row.hashes.map((sealed): Sealed => ({ ...own, kind: 'hash', sealed })),
  ];
}

interface Request {
  actor: Actor;
  /** The person whom the risk is private to, if it is guarded. */
  guardedFor: string | null;
  domains: readonly ScopeDomain[];
  secrets: readonly Sealed[];
}

/**
 * Anyone can type an address into a list of people or into their VIP profile, so that proves nothing.
 * A secret is given only for an account under a domain that is verified now.
 */
function revealable({ actor, guardedFor, domains, secrets }: Request): Sealed[] {
  if (guardedFor && guardedFor !== actor.personUuid) return [];
  return secrets.filter(({ login, site }) => {
    const address = asAddress(login);
    return isVerified(address ? domainOfAddress(address) : hostOfSite(site ?? ''), domains);
  });
}

export function cleartextAccess(request: Request): CleartextAccess {
  const refusal = (obstacle: string): CleartextAccess => ({ has_secrets: true, obstacle });
  if (request.secrets.length === 0)
    return { has_secrets: false, obstacle: 'This risk holds no password or hash.' };
  if (request.actor.impersonator) return refusal('Cleartext is not given while impersonating.');
  if (!can(request.actor, 'cleartext:view'))
    return refusal('Cleartext needs the darkWebUser role.');
  if (revealable(request).length === 0)
    return refusal('Cleartext is given only for accounts under a verified domain.');
  return { has_secrets: true, obstacle: null };
}

/** The only place where a leaked secret is opened. */
export async function revealSecrets(scope: Scope, riskUuid: string): Promise<Revelation> {
  const { actor } = scope;
  requirePermission(actor, 'risks:view');
  const risk = await getStoredRisk(scope, riskUuid);
  requireUnguarded(actor, risk);
  const load = risk.kind === 'Leaked Credential' ? storedCredentials : storedResults;
  const request: Request = {
    actor,
    guardedFor: risk.guard === 'on' ? risk.person_uuid : null,
    domains: (await domainsOf(scope, [risk.company_uuid])).get(risk.company_uuid) ?? [],
    secrets: sealedIn((await load(scope, [riskUuid])).get(riskUuid)),
  };
  const { has_secrets: hasSecrets, obstacle } = cleartextAccess(request);
  if (obstacle) throw hasSecrets ? forbidden(obstacle) : new ApiError(409, 'CONFLICT', obstacle);

  const distinct = new Map(revealable(request).map((one) => [JSON.stringify(one), one]));
  const secrets = [...distinct.values()].map(({ sealed, ...about }) => ({
    ...about,
    value: scope.secrets.open(sealed, riskUuid),
  }));
  await audit(scope, {
    companyUuid: risk.company_uuid,
    action: 'risk.cleartext_revealed',
    subjectUuids: [riskUuid],
    changes: { count: secrets.length },
  });
  const lines = secrets.map(({ site, login, kind, value }) =>
    [site, login, `${kind}: ${value}`].filter(Boolean).join('  '),
  );
  return { secrets, module_output: lines.join('\n') };
}
