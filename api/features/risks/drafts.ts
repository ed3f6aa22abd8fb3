import { randomUUID } from 'node:crypto';
import { now } from '../../platform/time';
import type { StoredAsset } from '../assets/tables';
import { LEAK_KINDS, type StoredRisk } from './tables';

type Subject = Pick<StoredRisk, 'subject' | 'subject_type' | 'host_uuid' | 'port_uuid'>;

type Draft = Subject &
  Partial<
    Pick<
      StoredRisk,
      'review' | 'person_uuid' | 'exploited' | 'confirmed_cves' | 'weakness' | 'found_by'
    >
  > &
  Pick<
    StoredRisk,
    | 'company_uuid'
    | 'fingerprint'
    | 'kind'
    | 'name'
    | 'risk_type_uuid'
    | 'check_type'
    | 'check_name'
    | 'sources'
    | 'cves'
    | 'severity'
    | 'first_seen_at'
  >;

/** A port or a site is named beside its host, so that the host's risks include its own. */
export function subjectOf(asset: StoredAsset | undefined, host?: StoredAsset): Subject {
  const hostUuid = (asset?.type === 'port' ? asset.parent_uuid : (host ?? asset)?.uuid) ?? null;
  return {
    subject: asset?.value ?? '',
    subject_type: asset?.type ?? null,
    host_uuid: hostUuid,
    port_uuid: asset && asset.uuid !== hostUuid ? asset.uuid : null,
  };
}

/** An open, published risk. The ledger gives it its number, due date and search text. */
export function newRisk(draft: Draft): StoredRisk {
  const createdAt = now();
  return {
    ...draft,
    uuid: randomUUID(),
    number: 0,
    person_uuid: draft.person_uuid ?? null,
    guard: null,
    found_by: LEAK_KINDS.includes(draft.kind) ? 'leak' : (draft.found_by ?? ''),
    confirmed_cves: draft.confirmed_cves ?? draft.cves,
    kev_cves: [],
    weakness: draft.weakness ?? null,
    search_text: '',
    observed_severity: draft.severity,
    exploited: draft.exploited ?? false,
    last_seen_at: draft.first_seen_at,
    status: 'open',
    review: draft.review ?? 'approved',
    assigned_uuid: null,
    ignored_until: null,
    resolved_at: null,
    resolved_comment: null,
    reopened_at: null,
    due_at: null,
    created_at: createdAt,
    updated_at: createdAt,
  };
}
