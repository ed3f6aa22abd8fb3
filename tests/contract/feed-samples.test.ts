import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { documentedFacts, SAMPLES } from '../samples/samples';

const FOLDERS = ['kev', 'epss', 'nvd', 'cve5', 'attack', 'hibp', 'ransomware', 'abusech', 'misp'];
const RECORDS = /(?:entries|rows|CVEs|objects|breaches|posts|groups|indicators|actors) (\d+)/;

describe.skipIf(!existsSync(SAMPLES))('real feeds', () => {
  describeDemo(
    'imported by staff',
    (demo) => {
      const load = (file: string) => demo.staff.importFile(readFileSync(join(SAMPLES, file)));
      const totalOf = async (list: string) =>
        (await demo.staff.get(`/v1/global-intel/${list}`)).body.meta.total;

      it('loads each with the documented count, and changes nothing the second time', async () => {
        const files = FOLDERS.flatMap((folder) =>
          readdirSync(join(SAMPLES, folder)).map((name) => `${folder}/${name}`),
        ).filter((file) => !file.endsWith('.txt'));
        expect(files).toHaveLength(19);
        for (const file of files) {
          const first = await load(file);
          // A CVE record's file is one record.
          const records = Number(RECORDS.exec(documentedFacts(file))?.[1] ?? 1);
          expect(first, file).toMatchObject({ status: 'complete', records, rejected: 0 });
          const unchanged = first.created + first.updated + first.unchanged;
          expect(await load(file), file).toMatchObject({ created: 0, updated: 0, unchanged });
        }
      }, 180_000);

      it('lists what they hold, joined', async () => {
        expect(await totalOf('vulnerabilities?exploited=true')).toBe(1404);
        expect(await totalOf('vulnerabilities?ransomware=true')).toBe(293);
        expect(await totalOf('leak-posts')).toBe(63);
        expect(await totalOf('indicators?feeds=urlhaus')).toBe(300);
        const bears = await demo.staff.read(
          '/v1/global-intel/threat-actors?search=cozy bear&feeds=attack',
        );
        expect(bears).toMatchObject([{ name: 'APT29', country: 'RU', feeds: ['attack', 'misp'] }]);
        const used = await demo.staff.read(
          `/v1/global-intel/malware?threat_actor_uuid=${bears[0].uuid}&search=cobalt strike`,
        );
        expect(used).toMatchObject([{ name: 'Cobalt Strike', feeds: ['attack', 'threatfox'] }]);
      });
    },
    ONE_ENGINE,
  );
});
