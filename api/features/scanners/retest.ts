import type { Scope } from '../../platform/access/scope';
import { hostAndPort } from '../assets/hosts';
import { assetsByValue } from '../assets/service';
import { watchKeyOf } from './catalogue';
import type { Assignment } from './eligibility';
import { SCANNER_KEYS } from './tables';
import { portOfPlace } from './watched-risks';

/** Leaves time, within the retest's job, to store the outcome. */
export const RETEST_WITHIN_SECONDS = 600;

/** The scanner that watches a risk, and the asset that it found it on. Undefined for any other risk. */
export async function assignmentOf(
  scope: Scope,
  companyUuid: string,
  riskUuid: string,
): Promise<Assignment | undefined> {
  const risk = await scope.db
    .selectFrom('risks')
    .innerJoin('risk_details', 'risk_uuid', 'risks.uuid')
    .innerJoin('assets as host', 'host.uuid', 'host_uuid')
    .innerJoin('assets as place', 'place.uuid', 'port_uuid')
    .select(['check_key', 'host.uuid as host_uuid', 'host.value as host'])
    .select(['place.uuid', 'place.type', 'place.value', 'place.port'])
    .where('risks.uuid', '=', riskUuid)
    .executeTakeFirst();
  const scanner = SCANNER_KEYS.find((key) => risk?.check_key?.startsWith(watchKeyOf(key)));
  if (!risk || !scanner) return undefined;
  if (scanner !== 'nuclei') return { companyUuid, scanner, assetUuid: risk.host_uuid };
  if (risk.type === 'web_application') return { companyUuid, scanner, assetUuid: risk.uuid };
  // A risk that an import reported first is on the site's port.
  const authority = hostAndPort(risk.host, portOfPlace(risk));
  const origins = ['https', 'http'].map((scheme) => new URL(`${scheme}://${authority}`).origin);
  const [site] = (await assetsByValue(scope, companyUuid, origins)).values();
  return { companyUuid, scanner, assetUuid: site?.uuid ?? risk.uuid };
}
