import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { applyMarks, type Mark } from '../risks/marks';
import { fingerprintOf, type Observation } from '../risks/observation';
import { recordSightings } from '../risks/sightings';
import { takenDownAt } from '../takedowns/linked-risk';
import { brandObservation } from './observation';
import { BRAND_RULES, severityFor, TYPO_SQUATTING, type BrandRule } from './rules';
import type { StoredLookAlike } from './tables';

/** What the risks of look-alikes name as the check that watches them. */
export const LOOK_ALIKE_CHECK = 'look-alikes';

function evidenceOf(lookAlike: StoredLookAlike): string {
  const { domain, state, site, signs } = lookAlike;
  if (state === 'gone') return `${domain} no longer exists in DNS.`;
  if (state === 'ours') return `${domain} belongs to the company.`;
  const records = {
    NS: lookAlike.name_servers,
    A: lookAlike.addresses,
    MX: lookAlike.mail_servers,
  };
  return [
    ...Object.entries(records).map(([type, values]) => `${type}: ${values.join(', ') || 'none'}`),
    site
      ? `Front page: status ${site.status}${site.title ? `, "${site.title}"` : ''}`
      : 'No site was seen.',
    ...(site?.leads_home ? ['It sends visitors on to your own site.'] : []),
    ...(signs.length > 0 ? ['', ...signs.map(({ detail }) => detail)] : []),
  ].join('\n');
}

function observationOf(lookAlike: StoredLookAlike, rule: BrandRule): Observation {
  const { domain, site } = lookAlike;
  const observation = brandObservation(rule, lookAlike, {
    severity: severityFor(rule, lookAlike) ?? 'informational',
    area: site?.is_live ? site.url : domain,
    output: evidenceOf(lookAlike),
  });
  const plugin = observation.kind === 'Logo Search' ? 'logo-search' : LOOK_ALIKE_CHECK;
  return { ...observation, foundBy: `plugin:${plugin}` };
}

/**
 * A domain stays registered after its site is taken down, and that alone must not reopen the risk
 * which the takedown resolved. A site that comes back does, and so does a new registration.
 */
async function staysTakenDown(scope: Scope, lookAlike: StoredLookAlike): Promise<boolean> {
  const fingerprint = fingerprintOf(observationOf(lookAlike, TYPO_SQUATTING));
  const at = await takenDownAt(scope, lookAlike.company_uuid, fingerprint);
  return at !== null && at > (lookAlike.registered_at ?? '');
}

/**
 * Raises what the look-alike's evidence supports, and resolves the rest, except the rules in
 * `unsettled`: those are only marked as not checked. Those in `untouched` are left as they are.
 * The caller holds `lockInventory`.
 */
export async function judgeLookAlike(
  scope: Scope,
  lookAlike: StoredLookAlike,
  at: string,
  unsettled: readonly BrandRule[] = [],
  untouched: readonly BrandRule[] = [],
): Promise<void> {
  const companyUuid = lookAlike.company_uuid;
  const isDown = await staysTakenDown(scope, lookAlike);
  const findings = BRAND_RULES.filter((rule) => !untouched.includes(rule)).map((rule) => {
    const observation = observationOf(lookAlike, rule);
    const isPresent = severityFor(rule, lookAlike) && !(isDown && rule === TYPO_SQUATTING);
    const settled = isPresent ? 'present' : 'absent';
    const verdict = unsettled.includes(rule) ? 'could_not_check' : settled;
    return { observation, fingerprint: fingerprintOf(observation), verdict } as const;
  });
  const present = findings
    .filter(({ verdict }) => verdict === 'present')
    .map(({ observation }) => observation);
  if (present.length > 0) {
    const origin = { companyUuid, source: 'parapet', seenAt: at };
    await recordSightings(scope, origin, present, new Map(), { action: 'risk.checked' });
  }

  const risks = await scope.db
    .selectFrom('risks')
    .selectAll()
    .where('company_uuid', '=', companyUuid)
    .where(
      isAnyOf(
        'fingerprint',
        findings.map(({ fingerprint }) => fingerprint),
      ),
    )
    .execute();
  const marks = findings.flatMap(({ observation: { evidence }, fingerprint, verdict }): Mark[] => {
    const risk = risks.find((one) => one.fingerprint === fingerprint);
    const notes = {
      present: null,
      absent: lookAlike.state === 'registered' ? null : evidence.module_output,
      could_not_check: lookAlike.note ?? 'What came back settles it neither way.',
    };
    const lastCheck = { checked_at: at, verdict, note: notes[verdict] };
    const proof = verdict === 'absent' ? evidence : undefined;
    return risk ? [{ risk, checkKey: LOOK_ALIKE_CHECK, lastCheck, proof }] : [];
  });
  await applyMarks(scope, { companyUuid, at }, marks);
}
