import { isIP } from 'node:net';
import { v5 } from 'uuid';
import { hostnameOf } from '../../platform/outbound/hostname';
import type { FullRisk } from '../risks/schemas';

export type StixObject = { type: string; id: string } & Record<string, unknown>;

interface Owner {
  uuid: string;
  name: string;
  created_at: string;
}

/** The standard's own, for the ids of observables. */
const OBSERVABLES = '00abedb4-aa42-466c-9c01-fed23315a9b7';

/** The standard's fixed marking. */
export const TLP_AMBER: StixObject = {
  type: 'marking-definition',
  spec_version: '2.1',
  id: 'marking-definition--f88d31f6-486f-44da-b317-01333bde0b82',
  created: '2017-01-20T00:00:00.000Z',
  definition_type: 'tlp',
  name: 'TLP:AMBER',
  definition: { tlp: 'amber' },
};

type Times = [created: string, modified: string];

function stixObject(
  type: string,
  uuid: string,
  [created, modified]: Times,
  fields: object,
): StixObject {
  return {
    type,
    spec_version: '2.1',
    id: `${type}--${uuid}`,
    created,
    modified: modified > created ? modified : created,
    object_marking_refs: [TLP_AMBER.id],
    ...fields,
  };
}

/** What has no uuid of its own gets the same one in every export, so that a platform merges them. */
function derived(owner: Owner, type: string, name: string, fields: object): StixObject {
  return stixObject(
    type,
    v5(`${type} ${name}`, owner.uuid),
    [owner.created_at, owner.created_at],
    fields,
  );
}

function related(owner: Owner, source: StixObject, verb: string, target: StixObject): StixObject {
  const fields = { relationship_type: verb, source_ref: source.id, target_ref: target.id };
  return derived(owner, 'relationship', Object.values(fields).join(' '), fields);
}

/** The host within an asset's name, which may have a scheme or a port. */
function observableOf(asset: string): (StixObject & { value: string }) | undefined {
  const address = asset.includes('://')
    ? asset
    : `https://${isIP(asset) === 6 ? `[${asset}]` : asset}`;
  const value = URL.canParse(address) ? hostnameOf(new URL(address)) : '';
  const family = isIP(value);
  if (!family && !/^[\w-]+(\.[\w-]+)+$/.test(value)) return undefined;
  const type = family ? `ipv${family}-addr` : 'domain-name';
  return {
    type,
    spec_version: '2.1',
    id: `${type}--${v5(JSON.stringify({ value }), OBSERVABLES)}`,
    value,
  };
}

function finding(type: string, risk: FullRisk, fields: object = {}): StixObject {
  const solution = risk.solution && `How to fix it: ${risk.solution}`;
  return stixObject(type, risk.uuid, [risk.created_at, risk.updated_at], {
    name: risk.name,
    description: [risk.description, solution].filter(Boolean).join('\n\n') || undefined,
    labels: [`severity-${risk.severity.name.toLowerCase()}`, `status-${risk.status}`],
    external_references: [
      { source_name: 'parapet', external_id: risk.unique_id },
      ...risk.cves.map((cve) => ({ source_name: 'cve', external_id: cve })),
    ],
    ...fields,
  });
}

/** A risk and what it is tied to. Those of several risks overlap. */
export function objectsOf(risk: FullRisk, owner: Owner): StixObject[] {
  const times: Times = [owner.created_at, owner.created_at];
  const identity = stixObject('identity', owner.uuid, times, {
    name: owner.name,
    identity_class: 'organization',
  });
  const { affectable_name: asset, riskable_type: kind } = risk;
  const host = observableOf(asset);

  if (host && (kind === 'Company Domain' || kind === 'Logo Search')) {
    const closedAt = risk.status === 'ignored' ? risk.updated_at : risk.resolved_at;
    const endedAt = closedAt && closedAt > risk.first_seen_at ? closedAt : undefined;
    const indicator = finding('indicator', risk, {
      indicator_types: ['anomalous-activity'],
      pattern_type: 'stix',
      pattern: `[${host.type}:value = '${host.value}']`,
      valid_from: risk.first_seen_at,
      valid_until: endedAt,
    });
    return [identity, indicator, related(owner, indicator, 'related-to', identity)];
  }
  if (kind !== 'Vulnerability') {
    const incident = finding('incident', risk, {
      name: asset ? `${risk.name}: ${asset}` : risk.name,
    });
    return [identity, incident, related(owner, incident, 'related-to', identity)];
  }
  const vulnerability = finding('vulnerability', risk);
  const infrastructure = derived(owner, 'infrastructure', asset, { name: asset || owner.name });
  return [
    identity,
    vulnerability,
    infrastructure,
    related(owner, infrastructure, 'has', vulnerability),
    related(owner, infrastructure, 'related-to', identity),
    ...(host ? [host, related(owner, infrastructure, 'consists-of', host)] : []),
  ];
}
