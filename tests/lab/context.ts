import type { CheckContext, Subject } from '../../api/checks/engine/check';
import { hostOfAsset, typeOfHost } from '../../api/features/assets/hosts';
import { openOutbound } from '../../api/platform/outbound/outbound';
import { readSettings } from '../../api/platform/settings/settings';
import type { Lab } from './lab';
import { isUnder } from './nsd';

export type Given = string | (Pick<Subject, 'type' | 'value'> & Partial<Subject>);
export type Changes = Partial<CheckContext> & { variables?: Record<string, string> };

/** Text is a name or an address. */
export function subjectOf(given: Given): Subject {
  const asset = typeof given === 'string' ? { type: typeOfHost(given), value: given } : given;
  return {
    port: null,
    service: null,
    facts: {},
    host: hostOfAsset(asset),
    isDependency: false,
    ...asset,
  };
}

/** What the engine would hand a check, with the lab's domain in scope. */
export function contextIn(lab: Lab, { variables, ...changes }: Changes = {}): CheckContext {
  const settings = readSettings({ ...lab.variables, ...variables });
  const { cloudFront, cloudflare, storage } = lab.addresses;
  return {
    outbound: openOutbound(settings),
    settings,
    domains: [lab.domain],
    isOwnName: (name) => isUnder(name, lab.domain),
    isShared: (address) => [cloudFront, cloudflare, storage].includes(address),
    known: [],
    ...changes,
  };
}
