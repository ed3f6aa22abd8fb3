import { hostOfAsset, isName } from '../../features/assets/hosts';
import type { StoredAsset } from '../../features/assets/tables';
import { addDays, now } from '../../platform/time';
import type { CheckEvent, Subject } from './check';

/** A missing bucket that something still points to is asked for again, as it may come back. */
function isStillMentioned({
  type,
  is_absent: isAbsent,
  review,
  last_seen_at: seenAt,
}: StoredAsset): boolean {
  return (
    type === 'storage_bucket' && isAbsent && review !== 'rejected' && seenAt > addDays(now(), -7)
  );
}

/** The events that an asset raises in every scan. One that is not monitored raises none. */
export function eventsOf(asset: StoredAsset): CheckEvent[] {
  const { type, service, facts } = asset;
  if (isStillMentioned(asset)) return [type];
  if (!asset.is_monitored) return [];
  if (asset.standing === 'dependency') {
    if (isName(type)) return ['dependency_name'];
    return type === 'ip_address' ? ['dependency_address'] : [];
  }
  const events: CheckEvent[] = [type];
  if (isName(type) && asset.seed_uuid === asset.uuid) events.push('seed_domain');
  if (type === 'port' && (service === 'http' || service === 'https')) events.push('web_port');
  if (type === 'port' && facts.banner?.is_tls) events.push('tls_port');
  return events;
}

export function subjectOf(asset: StoredAsset): Subject {
  const { type, value, port, service, facts } = asset;
  return {
    type,
    value,
    port,
    service,
    facts,
    host: hostOfAsset(asset),
    isDependency: asset.standing === 'dependency',
  };
}
