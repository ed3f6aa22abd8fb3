import { lower, withoutNulls } from '../../conversions';
import type { paths } from '../../generated/api';
import type { IntelligenceUpdateInput, VulnerabilityUpdateInput } from '../../generated/resolvers';
import { uuidOf, uuidsOf } from '../../ids';
import type { BodyOf } from '../../upstream';

type SharedKey = keyof IntelligenceUpdateInput & keyof VulnerabilityUpdateInput;
type EntryBody = BodyOf<paths['/v1/vulnerabilities/{uuid}']['put']>;

/** The fields that every kind of hand-written risk has. */
export function entryBody(input: Omit<Pick<VulnerabilityUpdateInput, SharedKey>, 'id'>): EntryBody {
  const { name, status, severity, assetValue, description, solution, externalLinks, tagIds } =
    withoutNulls(input);
  return {
    name,
    status: lower(status),
    severity_uuid: lower(severity),
    subject_uuid: uuidOf('Asset', input.assetId, 'assetId'),
    subject_value: assetValue,
    details: description,
    solution,
    external_links: externalLinks,
    tag_uuids: tagIds && uuidsOf('Tag', tagIds, 'tagIds'),
  };
}
