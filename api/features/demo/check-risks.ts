import { sql } from 'kysely';
import { dmarc } from '../../checks/dmarc';
import type { Check } from '../../checks/engine/check';
import { absent, present, type Verdict } from '../../checks/engine/verdicts';
import { DMARC_NOT_ENFORCED, MTA_STS_MISSING, SPF_PERMISSIVE } from '../../checks/mail/rules';
import { mtaSts } from '../../checks/mta-sts';
import { NO_CSP } from '../../checks/rules/web';
import { spf } from '../../checks/spf';
import { webHygiene } from '../../checks/web-hygiene';
import type { Scope } from '../../platform/access/scope';
import { found } from '../../platform/errors';
import { addDays, now } from '../../platform/time';
import { assetsByValue, lockInventory } from '../assets/service';
import { recordVerdicts } from '../risks/verdicts';
import { demoObservation, FINDING_KEYS, type FindingKey } from './findings';

const DOMAIN = 'globex.example';
const SITE = `https://www.${DOMAIN}`;

type Finding = [check: Check, asset: string, verdicts: Verdict[]];

const STILL_THERE: Finding[] = [
  [
    dmarc,
    DOMAIN,
    [present(DMARC_NOT_ENFORCED, { evidence: `_dmarc.${DOMAIN} TXT "v=DMARC1; p=none"` })],
  ],
  [
    mtaSts,
    DOMAIN,
    [present(MTA_STS_MISSING, { evidence: `_mta-sts.${DOMAIN} has no TXT record.` })],
  ],
  [
    webHygiene,
    SITE,
    [present(NO_CSP, { evidence: `${SITE} answered with no Content-Security-Policy header.` })],
  ],
];

const HISTORY: [daysAgo: number, Finding[]][] = [
  [
    11,
    [
      ...STILL_THERE,
      [spf, DOMAIN, [present(SPF_PERMISSIVE, { evidence: `${DOMAIN} TXT "v=spf1 mx +all"` })]],
    ],
  ],
  [
    0.4,
    [
      ...STILL_THERE,
      [spf, DOMAIN, absent(SPF_PERMISSIVE, { evidence: `${DOMAIN} TXT "v=spf1 mx -all"` })],
    ],
  ],
];

/** The demo's older risks that a plugin would have raised. */
const RAISED_BY: Partial<Record<FindingKey, string>> = {
  git: 'hidden-paths',
  login: 'hidden-paths',
  desktop: 'exposed-services',
  database: 'exposed-services',
  tls: 'tls-protocols',
  listing: 'web-hygiene',
  hsts: 'web-hygiene',
  cookie: 'web-hygiene',
};

/** Counts those risks under their checks, none of which would otherwise seem to have found any. */
export async function creditChecks({ db }: Scope, companyUuids: string[]): Promise<void> {
  for (const key of FINDING_KEYS.filter((finding) => finding in RAISED_BY)) {
    const { name } = demoObservation(key, DOMAIN, now());
    await sql`update risk_details set check_key = ${RAISED_BY[key]} where risk_uuid in
      (select uuid from risks where company_uuid = any(${companyUuids}) and name = ${name})`.execute(
      db,
    );
  }
}

/** Gives Globex risks that the built-in checks watch, one of them since fixed, with its proof. */
export async function seedCheckRisks(scope: Scope, globex: string): Promise<void> {
  await lockInventory(scope, globex);
  const assets = await assetsByValue(scope, globex, [DOMAIN, SITE]);
  for (const [daysAgo, findings] of HISTORY) {
    const judgements = findings.map(([check, value, verdicts]) => ({
      asset: found(assets.get(value), value),
      check,
      verdicts,
      note: null,
    }));
    const occasion = { companyUuid: globex, scanUuid: null, at: addDays(now(), -daysAgo) };
    await recordVerdicts(scope, occasion, judgements, assets);
  }
}
