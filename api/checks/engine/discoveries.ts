import { isIP } from 'node:net';
import { assetValue, normaliseHost, typeOfHost, type SeenPort } from '../../features/assets/hosts';
import type { Discovery } from './check';

type Reason = Pick<Discovery, 'relation' | 'claim' | 'evidence'>;

/** Nothing for text that is no host name. `*.a.example` stands for `a.example`. */
export function nameFound(text: string, reason: Reason): Discovery[] {
  const name = normaliseHost(text.replace(/^\s*\*\./, ''));
  if (!name || isIP(name) || !name.includes('.')) return [];
  return [{ type: typeOfHost(name), value: name, ...reason }];
}

export function addressFound(text: string, reason: Reason): Discovery[] {
  const address = normaliseHost(text);
  return address && isIP(address) ? [{ type: 'ip_address', value: address, ...reason }] : [];
}

export function portFound(host: string, port: SeenPort, facts?: Discovery['facts']): Discovery {
  return {
    type: 'port',
    value: assetValue(host, port),
    relation: 'open_port',
    claim: 'theirs',
    evidence: `Port ${port.number} accepted a connection.`,
    port,
    facts,
  };
}
