import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  HOSTING_SERVICES,
  serviceAt,
  showsUnclaimed,
} from '../../api/checks/zones/hosting-services';
import { SAMPLES } from './samples';

const file = join(SAMPLES, 'takeover', 'fingerprints.json');
const readEntries = () => JSON.parse(readFileSync(file, 'utf8'));

describe.skipIf(!existsSync(file))('the published takeover fingerprints', () => {
  it.each(HOSTING_SERVICES)('agree about $name', (service) => {
    const entry = readEntries().find(
      ({ service: name, cname }) =>
        cname.some((suffix) => serviceAt(`x.${suffix}`) === service) ||
        service.name.toLowerCase().startsWith(name.toLowerCase()),
    );
    expect(entry.status).toBe(service.isConditional ? 'Edge case' : 'Vulnerable');
    expect(entry.nxdomain).toBe(!service.texts);
    // S3 is known here by its error code, and there by the message that goes with it.
    const page =
      service.name === 'AWS S3' ? `NoSuchBucket: ${entry.fingerprint}` : entry.fingerprint;
    expect(showsUnclaimed(service, page)).toBe(!entry.nxdomain);
  });

  it('call no suffix safe that is listed here', () => {
    const safe = readEntries().filter(({ status }) => status === 'Not vulnerable');
    const suffixes = safe.flatMap(({ cname }) => cname);
    expect(suffixes).not.toEqual([]);
    expect(suffixes.filter((suffix) => serviceAt(`x.${suffix}`))).toEqual([]);
  });
});
