import { isIP } from 'node:net';
import { sql } from 'kysely';
import { placeOf } from '../../checks/ip-location';
import { requirePermission } from '../../platform/access/actor';
import { asProduct, type Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { groupedBy } from '../../platform/grouping';
import type { InScope } from '../../platform/http/route';
import { hasFailed } from '../../platform/outbound/failure';
import { CITY, COUNTRY } from '../assets/queries';
import { ACTIVE_STATUSES } from '../risks/lifecycle';
import { severityAt } from '../severities/severity';
import { listProfiles } from './queries';
import type { GeolocationRisks } from './schemas';

const MAX_EXPOSURES = 5000;

interface Exposure {
  person_uuid: string;
  risk_uuid: string;
  severity: number;
  address: string;
  country: string | null;
  city: string | null;
}

/** The IP addresses that leaked beside these people's credentials, in risks that the caller may read. */
async function exposuresOf(scope: Scope, personUuids: string[]): Promise<Exposure[]> {
  const { rows } = await sql<Omit<Exposure, 'country' | 'city'> & { company_uuid: string }>`
    select risks.company_uuid, person_uuid, risk_uuid, severity, address
    from risks join leaked_credentials on risk_uuid = risks.uuid,
      jsonb_array_elements_text(lists -> 'ip_addresses') as address
    where ${isAnyOf('person_uuid', personUuids)} and review = 'approved'
      and ${isAnyOf('status', ACTIVE_STATUSES)}
    order by severity, number, address limit ${MAX_EXPOSURES}`.execute(scope.db);
  const leaked = rows.filter(({ address }) => isIP(address));
  const assets = await asProduct(scope, ({ db }) =>
    db
      .selectFrom('assets')
      .select(['company_uuid', 'value', COUNTRY.as('country'), CITY.as('city')])
      .where(isAnyOf('company_uuid', [...new Set(leaked.map((row) => row.company_uuid))]))
      .where(isAnyOf('value', [...new Set(leaked.map((row) => row.address))]))
      .execute(),
  );
  const known = new Map(assets.map((asset) => [`${asset.company_uuid} ${asset.value}`, asset]));
  return leaked.map((row) => {
    const { country = null, city = null } = known.get(`${row.company_uuid} ${row.address}`) ?? {};
    return { ...row, country, city };
  });
}

/** A file that cannot be read leaves the place unknown. The address-location check reports why. */
async function located(exposure: Exposure, mmdbPath: string | undefined): Promise<Exposure> {
  try {
    return { ...exposure, ...(mmdbPath && (await placeOf(exposure.address, mmdbPath))) };
  } catch (error) {
    if (hasFailed(error)) return exposure;
    throw error;
  }
}

function byPlace(exposures: Exposure[]): GeolocationRisks {
  const places = groupedBy(exposures, ({ country, city }) => `${country} ${city}`);
  return [...places.values()].map((own) => ({
    country: own[0]?.country ?? null,
    city: own[0]?.city ?? null,
    ip_addresses: [...new Set(own.map(({ address }) => address))],
    risk_uuids: [...new Set(own.map((row) => row.risk_uuid))],
    severity: severityAt(Math.min(...own.map(({ severity }) => severity))),
  }));
}

export async function placesOf(
  inScope: InScope,
  mmdbPath: string | undefined,
  uuids: string[],
): Promise<{ uuid: string; result: GeolocationRisks }[]> {
  const { profiles, exposures } = await inScope(async (scope) => {
    requirePermission(scope.actor, 'risks:view');
    const { data } = await listProfiles(scope, { uuids, sort_by: 'name' });
    const people = data.map((profile) => profile.person_uuid);
    return { profiles: data, exposures: await exposuresOf(scope, people) };
  });
  const placed: Exposure[] = [];
  for (const exposure of exposures) placed.push(await located(exposure, mmdbPath));
  const byPerson = groupedBy(placed, (exposure) => exposure.person_uuid);
  return profiles.map((profile) => ({
    uuid: profile.uuid,
    result: byPlace(byPerson.get(profile.person_uuid) ?? []),
  }));
}
