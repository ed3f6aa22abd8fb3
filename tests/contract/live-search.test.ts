import { afterAll, expect, it, vi } from 'vitest';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startLab, type Lab } from '../lab/lab';
import { HEALTHY_DOMAIN, ZONES } from '../lab/zone-faults';
import { rowsOf } from './support/accounts';
import { dataOf, outcomeOf } from './support/replies';

let lab: Lab;
afterAll(() => lab?.stop());

describeDemo(
  'a live risk search',
  (demo) => {
    async function search(domain: string) {
      const { uuid, status } = await dataOf(demo.staff.post('/v1/live-risks', { domain }));
      expect(status).toBe('running');
      const ended = async () => {
        const current = await demo.staff.read(`/v1/live-risks/${uuid}`);
        return current.status !== 'running' && current;
      };
      return vi.waitUntil(ended, { timeout: 100_000, interval: 100 });
    }

    it("finds and rates any domain's risks, and adds nothing to a company", async () => {
      const counts = () =>
        rowsOf(
          demo,
          'select (select count(*) from risks) as risks, (select count(*) from assets) as assets',
        );
      const before = await counts();
      const found = await search(`  https://${ZONES.noSpf.toUpperCase()}/about `);
      expect(found).toMatchObject({
        domain: ZONES.noSpf,
        status: 'completed',
        rating: { score: 150, grade: 'A' },
      });
      expect(found.risks[0]).toMatchObject({
        key: 'spf-missing',
        severity: 'medium',
        asset: ZONES.noSpf,
      });
      expect(found.checks.filter(({ status }) => status === 'running')).toEqual([]);
      expect((await search(HEALTHY_DOMAIN)).rating.score).toBe(0);
      expect(
        (await demo.staff.read(`/v1/live-risks?domain=${ZONES.noSpf}`)).map(({ uuid }) => uuid),
      ).toEqual([found.uuid]);
      expect(await counts()).toEqual(before);
    });

    it('does only what a visitor would', async () => {
      expect((await search(lab.domain)).assets.length).toBeGreaterThan(3);
      const { http, https } = lab.ports;
      expect(lab.contacts().filter(({ port }) => ![http, https].includes(port))).toEqual([]);
    });

    it('gives no rating when nothing could be checked', async () => {
      lab.dns.fail('servfail');
      const found = await search(ZONES.noSpf).finally(lab.dns.mend);
      expect([found.rating, found.risks]).toEqual([null, []]);
      expect(found.checks.find(({ key }) => key === 'spf')).toMatchObject({
        status: 'failed',
        notes: [expect.stringContaining('SERVFAIL')],
      });
    });

    it('gives no rating to a domain that does not exist', async () => {
      expect(await search('no-such-company.example')).toMatchObject({
        status: 'completed',
        rating: null,
        risks: [],
      });
    });

    it('is for staff, and names what is wrong with its input', async () => {
      const [{ uuid }] = await demo.staff.read('/v1/live-risks');
      for (const reply of [
        demo.partnerAdmin.post('/v1/live-risks', { domain: HEALTHY_DOMAIN }),
        demo.acmeAdmin.get(`/v1/live-risks/${uuid}`),
      ]) {
        expect(await outcomeOf(reply)).toBe('403 FORBIDDEN');
      }
      const refusal = await demo.staff.post('/v1/live-risks', { domain: '192.0.2.1' });
      expect(refusal.body.fields.domain).toEqual([expect.stringContaining('an IP address')]);
    });
  },
  ONE_ENGINE,
  async () => (lab = await startLab()).variables,
);
