import { hostOfAsset, isName } from '../../features/assets/hosts';
import type { StoredAsset } from '../../features/assets/tables';
import type { CheckEvent, Subject } from './check';

/** The events that an asset raises in every scan. One that is not monitored raises none. */
export function eventsOf(asset: StoredAsset): CheckEvent[] {
  const { type, service, facts } = asset;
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
