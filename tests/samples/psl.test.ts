import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { domainToASCII, fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { typeOfHost } from '../../api/features/assets/hosts';
import { readDomain, registrableDomainOf } from '../../api/features/scope/domain-input';

const folder =
  process.env.SAMPLES_DIR ?? fileURLToPath(new URL('../../../shared/samples', import.meta.url));
const file = join(folder, 'psl', 'tests.txt');

describe.skipIf(!existsSync(file))("the Public Suffix List's own cases", () => {
  it('decide what may be put in scope, and what is a sub-domain', () => {
    const cases = readFileSync(file, 'utf8')
      .split('\n')
      .filter((line) => line.trim() && !line.startsWith('//'))
      .map((line) =>
        line
          .trim()
          .split(' ')
          .map((word) => (word === 'null' ? '' : word)),
      );
    expect(cases.length).toBeGreaterThan(70);

    for (const [name, registrable] of cases) {
      const expected = domainToASCII(registrable) || null;
      expect(registrableDomainOf(name), name).toBe(expected);
      expect('value' in readDomain(name), name).toBe(expected !== null);
      if (!expected) continue;
      const host = domainToASCII(name);
      expect(typeOfHost(host), name).toBe(host === expected ? 'domain' : 'sub_domain');
    }
  });
});
