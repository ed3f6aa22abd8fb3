import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { FREE_SOURCES } from '../../api/features/sources/catalogue';
import { describeDemo } from '../harness/demo';
import { ENGINES } from '../harness/databases';
import { startLab, type Lab } from '../lab/lab';
import { HEALTHY_SITE_DOMAIN, PLANTED_SECRET, startServiceFaults } from '../lab/service-faults';
import { addCompany, rowsOf } from './support/accounts';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { nucleiFile } from './support/scan-files';
import { scansEnded } from './support/scans';

const labs: Lab[] = [];
let lab: Lab;
let sites;
afterEach(() => lab?.dns.mend());
afterAll(() => Promise.all(labs.map(({ stop }) => stop())));

// The tests are one story, in order.
describeDemo(
  'risks from checks',
  (demo) => {
    let admin;
    let domain;

    const serious = () => admin.read('/v1/risks?severity=critical,high,medium,low&limit=100');
    const exposure = async () =>
      (await serious()).find((risk) => risk.affectable_name === sites.originOf('healthy'));
    const pathsAsked = () =>
      sites.contacts().flatMap(({ sent }) => /GET (\S+)/.exec(sent)?.[1] ?? []);
    const score = async () => (await admin.read('/v1/risks-overview')).score;
    const read = ({ uuid }) => admin.read(`/v1/risks/${uuid}`);
    const scanAgain = async () => {
      await dataOf(admin.post('/v1/scans'));
      await scansEnded(demo);
    };
    const retest = async (risk) => {
      await dataOf(admin.post(`/v1/risks/${risk.uuid}/retest`));
      const ended = async () => {
        const current = await read(risk);
        return !current.is_retesting && current;
      };
      return vi.waitUntil(ended, { timeout: 60_000 });
    };

    it('rates a healthy domain 0, and sends an unverified one no active check', async () => {
      for (const key of FREE_SOURCES)
        await dataOf(demo.staff.put(`/v1/sources/${key}`, { enabled: true }));
      ({ admin } = await addCompany(demo, { license: 'pro' }));
      await sites.breakSite();
      domain = await dataOf(admin.post('/v1/profiles/domains', { value: HEALTHY_SITE_DOMAIN }));
      await scansEnded(demo);
      expect([await serious(), await score()]).toEqual([[], 0]);
      expect(new Set(pathsAsked())).toEqual(new Set(['/']));
    });

    it('raises a risk with its evidence once the domain is verified, and stores no secret', async () => {
      await lab.dns.add(domain.dns_record.name, 'TXT', domain.dns_record.value);
      await dataOf(admin.post(`/v1/profiles/domains/${domain.uuid}/verify-dns`));
      await scansEnded(demo);
      const risk = await exposure();
      // The server hands the file out at its bare address too.
      const origins = [
        `https://${sites.addressOf('healthy')}:${lab.ports.https}`,
        sites.originOf('healthy'),
      ];
      expect((await serious()).map(({ affectable_name: name }) => name).sort()).toEqual(origins);
      expect(await read(risk)).toMatchObject({
        affectable_name: sites.originOf('healthy'),
        status: 'open',
        sources: ['parapet'],
        last_check: { verdict: 'present' },
        requests_responses: [{ request: expect.stringContaining('GET /.env') }],
      });
      expect(await score()).toBe(300);
      const [host] = await admin.read('/v1/domains');
      expect(host.severity.name).toBe('high');
      const stored = await rowsOf(
        demo,
        'select risk_details::text from risk_details union all select assets::text from assets',
      );
      expect(JSON.stringify(stored)).not.toContain(PLANTED_SECRET);
    });

    it('changes nothing but the mark when DNS is down', async () => {
      const risk = await exposure();
      const standing = async () =>
        (await admin.read('/v1/risks?limit=100')).map(({ uuid, status }) => [uuid, status]);
      const before = await standing();
      lab.dns.fail('servfail');
      await scanAgain();
      expect(await standing()).toEqual(before);
      expect((await read(risk)).last_check).toMatchObject({
        verdict: 'could_not_check',
        note: expect.stringContaining('DNS'),
      });
      await sites.mendSite();
      expect(await retest(risk)).toMatchObject({ status: 'open', proof: null });
    });

    it('resolves a fixed risk with its proof, and reopens the same risk when it is back', async () => {
      const risk = await exposure();
      const before = await read(risk);
      await scanAgain();
      expect(await read(risk)).toMatchObject({
        status: 'resolved',
        requests_responses: before.requests_responses,
        proof: { module_output: expect.stringContaining('.env') },
      });
      expect(await score()).toBe(0);

      await sites.breakSite();
      await scanAgain();
      expect(await read(risk)).toMatchObject({
        status: 'open',
        reopened_at: expect.any(String),
        proof: null,
      });
      expect(await serious()).toHaveLength(2);
    });

    it('retests with that check alone, and resolves only on absent', async () => {
      const risk = await exposure();
      const [asked, questioned] = [pathsAsked().length, lab.dns.questions.length];
      expect(await retest(risk)).toMatchObject({
        status: 'open',
        last_check: { verdict: 'present' },
      });
      expect(pathsAsked().slice(asked)).toContain('/.env');
      expect(pathsAsked().slice(asked)).not.toContain('/');
      expect(new Set(lab.dns.questions.slice(questioned).map(({ name }) => name))).toEqual(
        new Set([HEALTHY_SITE_DOMAIN]),
      );

      await sites.mendSite();
      await retest(risk);
      const query =
        'query ($uuid: UUID!) { risk(uuid: $uuid) { status details { lastCheck { verdict } proof { moduleOutput } } } }';
      expect((await graphOf(admin, query, risk)).risk).toMatchObject({
        status: 'RESOLVED',
        details: { lastCheck: { verdict: 'ABSENT' }, proof: { moduleOutput: expect.any(String) } },
      });
    });

    it('drops a proof when a person reopens the risk, and proves it anew', async () => {
      const risk = await exposure();
      const { proof } = await read(risk);
      await dataOf(admin.put('/v1/risks', { uuids: [risk.uuid], status: 'open' }));
      expect((await read(risk)).proof).toBeNull();
      const again = await retest(risk);
      expect([again.status, again.proof.checked_at > proof.checked_at]).toEqual(['resolved', true]);
    });

    it('leaves an ignored risk ignored, and resolves those of a port or a name that is gone', async () => {
      const address = sites.addressOf('healthy');
      const alias = `shop.${HEALTHY_SITE_DOMAIN}`;
      await lab.openPort(address, lab.ports.spare, 'RFB 003.008\n');
      await lab.dns.add(alias, 'CNAME', 'closed-shop.storefronts.example');
      await lab.dns.set(`_dmarc.${HEALTHY_SITE_DOMAIN}`, 'TXT', 'v=DMARC1; p=none');
      await scanAgain();
      const statuses = async () =>
        Object.fromEntries((await serious()).map((risk) => [risk.affectable_name, risk.status]));
      const port = `${address}:${lab.ports.spare}`;
      expect(await statuses()).toMatchObject({
        [port]: 'open',
        [alias]: 'open',
        [HEALTHY_SITE_DOMAIN]: 'open',
      });

      const lax = (await serious()).find((risk) => risk.affectable_name === HEALTHY_SITE_DOMAIN);
      await dataOf(admin.put('/v1/risks', { uuids: [lax.uuid], status: 'ignored' }));
      await lab.closePort(address, lab.ports.spare);
      await lab.dns.remove(alias);
      await lab.dns.set(`_dmarc.${HEALTHY_SITE_DOMAIN}`, 'TXT', 'v=DMARC1; p=reject');
      await scanAgain();
      expect(await statuses()).toMatchObject({
        [port]: 'resolved',
        [alias]: 'resolved',
        [HEALTHY_SITE_DOMAIN]: 'ignored',
      });
    });

    it('does not retest an imported risk, nor actively once the domain is no longer verified', async () => {
      await admin.importFile(nucleiFile([{ name: 'Imported', host: 'imported.example' }]));
      const [imported] = await admin.read('/v1/risks?name=Imported');
      expect(await outcomeOf(admin.post(`/v1/risks/${imported.uuid}/retest`))).toBe(
        '422 NOT_RETESTABLE',
      );

      await rowsOf(demo, 'update profile_domains set verified_at = null where uuid = $1', [
        domain.uuid,
      ]);
      const exposed = await exposure();
      const asked = sites.contacts().length;
      expect((await retest(exposed)).last_check).toMatchObject({
        verdict: 'could_not_check',
        note: expect.stringContaining('not verified'),
      });
      expect(sites.contacts()).toHaveLength(asked);
    });
  },
  ENGINES,
  async () => {
    labs.push((lab = await startLab()));
    sites = await startServiceFaults(lab, []);
    return lab.variables;
  },
);
