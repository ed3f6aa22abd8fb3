import { z } from 'zod';
import { timeIn } from './dates';
import { parseEndpoint, portNumberOf } from './endpoint';
import { addAddresses } from './host-list';
import { eachRecord, hasKeys, looseList, looseText } from './json-lines';
import type { ScanFormat } from './scan-format';

const probe = z.object({
  url: looseText,
  input: looseText,
  port: looseText,
  timestamp: looseText,
  webserver: looseText,
  failed: z.boolean().catch(false),
  // The address that answered. It moved from `host` to `host_ip` in 2025.
  host: looseText,
  host_ip: looseText,
  a: looseList,
  aaaa: looseList,
});

export const httpx: ScanFormat = {
  name: 'httpx',
  description: 'httpx JSON lines (-json)',
  // A stored response comes before the status, and may be longer than the head.
  recognises: (head) =>
    hasKeys(head, 'url', 'status[-_]code|failed', 'input|webserver|scheme') ||
    hasKeys(head, 'url', 'input', 'scheme'),
  read: eachRecord(probe, (result, report) => {
    const site = parseEndpoint(result.url || result.input);
    if (!site) return 'It names no host.';
    const { host, scheme } = site;
    if (result.failed) return void report.mention(host);
    const [seenAt, number] = [timeIn(result.timestamp), portNumberOf(result.port) ?? site.port];
    const software = { service: scheme, fingerprint: result.webserver.replace('/', ' ') };
    report.addHost({
      host,
      seenAt,
      ports: number ? [{ number, protocol: 'tcp', ...software }] : [],
    });
    addAddresses([result.host, result.host_ip, ...result.a, ...result.aaaa], seenAt, report);
    return undefined;
  }),
};
