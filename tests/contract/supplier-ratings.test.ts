import { afterAll, afterEach, expect, it } from 'vitest';
import { supplierScheduleJob } from '../../api/features/supplier-ratings/jobs';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { record } from '../lab/dns';
import { startLab, type Lab } from '../lab/lab';
import { serveForTest } from '../lab/web-server';
import { HEALTHY_DOMAIN, ZONES } from '../lab/zone-faults';
import { addCompany, rowsOf } from './support/accounts';
import { kevFile, nvdFile } from './support/cve-files';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { daysAgo } from './support/scan-files';
import { scansEnded } from './support/scans';

let lab: Lab;
afterEach(() => lab?.dns.mend());
afterAll(() => lab?.stop());

describeDemo(
  "suppliers' ratings",
  (demo) => {
    async function follow(domain: string, fields = {}) {
      const { admin } = await addCompany(demo, { license: 'pro' });
      const {
        uuid,
        assessment_uuid: assessment,
        status: first,
      } = await dataOf(admin.post('/v1/suppliers', { domain, ...fields }));
      await scansEnded(demo);
      const read = (part = '') => admin.read(`/v1/suppliers/${uuid}${part}`);
      return {
        ...{ admin, uuid, assessment, first, read },
        names: async () => (await read('/risks')).map(({ name }) => name),
        events: async () =>
          (await admin.read('/v1/activity-feed?limit=100'))
            .filter(({ type }) => type === 'supplier')
            .map(({ description }) => description),
        async again() {
          await dataOf(demo.staff.post(`/v1/suppliers/${uuid}/assess`));
          await scansEnded(demo);
          return read();
        },
      };
    }

    it('gives the grades that the formula gives by hand, and follows a fix', async () => {
      const healthy = await follow(`https://www.${HEALTHY_DOMAIN}/about`);
      expect(healthy.first).toBe('assessing');
      expect(await healthy.read()).toMatchObject({
        domain: HEALTHY_DOMAIN,
        status: 'rated',
        score: 0,
        threat_score_grade: 'A',
      });

      // Broken DNSSEC is high, open SPF and no DMARC are medium: 300 + 150/2 + 150/4 = 412.5.
      await lab.dns.set(ZONES.wrongKey, 'TXT', 'v=spf1 +all');
      await lab.dns.remove(`_dmarc.${ZONES.wrongKey}`);
      const sick = await follow(ZONES.wrongKey);
      const { supplier } = await graphOf(
        sick.admin,
        `{ supplier(uuid: "${sick.uuid}") { threatScore { value grade terms { points } } assessment { registeredAt reputation gaps { check } } } }`,
      );
      expect(supplier.threatScore).toEqual({
        value: 413,
        grade: 'B',
        terms: [{ points: 300 }, { points: 75 }, { points: 37.5 }],
      });
      expect(supplier.assessment).toMatchObject({
        registeredAt: null,
        reputation: null,
        gaps: expect.arrayContaining([{ check: 'Domain registration' }]),
      });

      // The fix of one is proved. The other cannot be looked up, and so stays.
      await lab.dns.set(ZONES.wrongKey, 'TXT', 'v=spf1 mx -all');
      lab.dns.fail('servfail', { name: `_dmarc.${ZONES.wrongKey}` });
      expect(await sick.again()).toMatchObject({
        status: 'rated',
        score: 375,
        gaps: expect.arrayContaining([
          expect.objectContaining({ note: expect.stringContaining('SERVFAIL') }),
        ]),
      });
      expect((await sick.read('/trend')).supplier).toEqual([
        { month: daysAgo(0).slice(0, 7), score: 375 },
      ]);
    });

    it('keeps the last score as stale when an assessment fails, and rates no unreachable supplier', async () => {
      const known = await follow(ZONES.noSpf);
      await dataOf(demo.staff.put('/v1/sources/rdap', { enabled: true }));
      lab.dns.fail('servfail');
      expect(await known.again()).toMatchObject({
        status: 'stale',
        score: 150,
        error: expect.stringContaining('SERVFAIL'),
      });
      expect(await known.names()).toContain('No SPF record');
      const unreachable = await follow(ZONES.noDmarc);
      expect(await unreachable.read()).toMatchObject({
        status: 'not_rated',
        score: null,
        threat_score_grade: null,
      });
      expect((await unreachable.read('/trend')).supplier).toEqual([]);
      lab.dns.mend();
      expect(await (await follow('no-such-company.example')).read()).toMatchObject({
        status: 'not_rated',
        error: 'no-such-company.example does not exist in DNS.',
      });

      await rowsOf(
        demo,
        `update supplier_assessments set attempted_at = now() - interval '7 hours' where not is_demo`,
      );
      const asked = lab.dns.questions.length;
      await supplierScheduleJob.run(demo.services, undefined);
      await scansEnded(demo);
      expect(await known.read()).toMatchObject({
        status: 'rated',
        error: null,
        domain_info: { age: expect.any(Number) },
      });
      expect(await unreachable.read()).toMatchObject({ status: 'rated', score: 150 });
      expect(lab.dns.questions.slice(asked).filter(({ name }) => name === HEALTHY_DOMAIN)).toEqual(
        [],
      );
    });

    it('scans no port and guesses no path, even where another tenant has verified the domain', async () => {
      const owner = await addCompany(demo, { license: 'pro', is_active: false });
      await rowsOf(
        demo,
        `insert into profile_domains (company_uuid, value, dns_token, verified_at, verified_by) values ($1, $2, 't', now(), 'dns')`,
        [owner.uuid, lab.domain],
      );
      await demo.staff.importFile(
        nvdFile([{ cve: 'CVE-2098-5001', product: 'wordpress:wordpress', fixedIn: '6.5' }]),
      );
      const supplier = await follow(lab.domain);
      const { http, https } = lab.ports;
      const contacts = lab.contacts();
      expect(contacts.length).toBeGreaterThan(5);
      expect(contacts.filter(({ port }) => ![http, https].includes(port))).toEqual([]);
      // Beside pages and their icon, only the front of a bucket that the supplier itself points to.
      expect(
        [...new Set(contacts.flatMap(({ sent }) => /GET (\S+)/.exec(sent)?.[1] ?? []))].sort(),
      ).toEqual(['/', '/?max-keys=1', '/favicon.ico', '/sign-in']);

      const [flawed] = await supplier.read('/risks?product=WordPress');
      expect(flawed).toMatchObject({
        check_type: 'Vulnerability Check',
        severity: { name: 'high' },
        findings: expect.arrayContaining([expect.objectContaining({ cves: ['CVE-2098-5001'] })]),
      });
      await demo.staff.importFile(kevFile(['CVE-2098-5001']));
      await scansEnded(demo);
      expect(await supplier.read()).toMatchObject({
        threat_score_grade: 'D',
        terms: expect.arrayContaining([expect.objectContaining({ points: 750 })]),
      });
      expect(await supplier.events()).toEqual([
        expect.stringMatching(/^Grade dropped from . to D$/),
      ]);
    });

    it('finds what a site declares on the pages that it links to, and looks again at a name that it found', async () => {
      const { spare } = lab.addresses;
      const pages = {
        '/': `<a href="/trust">Trust</a><a href="http://rare-name-7.${ZONES.noCaa}/">More</a>`,
        '/trust': '<p>We are ISO 27001 certified.</p>',
      };
      await serveForTest(
        (request, response) =>
          response.writeHead(200, { 'content-type': 'text/html' }).end(pages[request.url]),
        spare,
        lab.ports.http,
      );
      await lab.dns.addAll([
        record(ZONES.noCaa, 'A', spare),
        record(`rare-name-7.${ZONES.noCaa}`, 'CNAME', 'gone.example'),
      ]);
      const supplier = await follow(ZONES.noCaa);
      const { accreditations } = await supplier.read();
      expect(accreditations.filter(({ status }) => status !== 'unknown')).toMatchObject([
        {
          accreditation: 'ISO:27001',
          status: 'self_declared',
          url_primary: expect.stringContaining('/trust'),
        },
      ]);

      pages['/'] = 'No links.';
      await supplier.again();
      expect(await supplier.names()).toContain('Dangling CNAME record');
      await lab.dns.remove(`rare-name-7.${ZONES.noCaa}`);
      await supplier.again();
      expect(await supplier.names()).not.toContain('Dangling CNAME record');
    });

    it('takes a site that stumbles or refuses for no fix, but one that was rebuilt', async () => {
      const domain = ZONES.noCaa;
      await demo.staff.importFile(
        nvdFile([{ cve: 'CVE-2098-5002', product: 'wordpress:wordpress', fixedIn: '5.1' }]),
      );
      const page = (response, status: number, html: string) =>
        response.writeHead(status, { 'content-type': 'text/html' }).end(html);
      const working = ({ url }, response) =>
        page(
          response,
          200,
          url === '/'
            ? '<meta name="generator" content="WordPress 5.0.1"><a href="/trust">Trust</a>'
            : 'We are SOC 2 audited.',
        );
      let answer = working;
      await serveForTest((...given) => answer(...given), lab.addresses.spare, lab.ports.http);
      await lab.dns.set(domain, 'A', lab.addresses.spare);
      const supplier = await follow(domain);
      const look = async () => {
        const { accreditations } = await supplier.again();
        const groups = await supplier.read('/risks');
        return {
          names: groups.map(({ name }) => name),
          claims: accreditations.filter(({ status }) => status === 'self_declared').length,
        };
      };
      const before = await look();
      const software = 'Known vulnerabilities in WordPress';
      expect(before).toMatchObject({ names: expect.arrayContaining([software]), claims: 1 });

      answer = ({ socket }) => socket.end('nonsense\r\n\r\n');
      expect(await look()).toEqual(before);
      answer = (_request, response) => page(response, 403, 'Are you human?');
      expect((await look()).names).toContain(software);
      answer = (request, response) =>
        request.url === '/' ? working(request, response) : page(response, 503, 'Busy');
      expect(await look()).toEqual(before);

      answer = (_request, response) => page(response, 200, 'Rebuilt.');
      const after = await look();
      expect(after.names).not.toContain(software);
      expect(after.claims).toBe(0);
    });

    it('serves a second follower from the same assessment, and keeps each one private', async () => {
      const first = await follow(ZONES.laxDmarc, {
        name: 'First name',
        business_impact: 'high',
        notes: 'First secret',
      });
      const asked = lab.dns.questions.length;
      const second = await follow(ZONES.laxDmarc);
      expect(second.first).toBe('rated');
      expect(lab.dns.questions).toHaveLength(asked);
      expect(await outcomeOf(second.admin.post(`/v1/suppliers/${second.uuid}/assess`))).toBe(
        '409 CONFLICT',
      );

      const entry = {
        accreditation: 'SOC 2',
        url: 'https://first.example/secret',
        expires_on: '2099-01-01',
      };
      await dataOf(first.admin.put(`/v1/suppliers/${first.uuid}/accreditations`, entry));
      const [{ findings }] = await first.read('/risks');
      await dataOf(
        first.admin.post('/v1/supplier-disputes', {
          supplier_uuid: first.uuid,
          finding_uuid: findings[0].uuid,
          reason: 'First reason',
        }),
      );
      const seen = await graphOf(
        second.admin,
        `{ supplier(uuid: "${second.uuid}") { name notes businessImpact accreditations { url } risks { findings { isDisputed } }
        assessment { name followerCount disputeCount accreditations { url } followers { totalCount } disputes { totalCount } } } }`,
      );
      expect(JSON.stringify(seen)).not.toMatch(/first|true/i);
      expect(seen.supplier).toMatchObject({
        businessImpact: null,
        assessment: {
          followerCount: null,
          disputeCount: null,
          followers: { totalCount: 1 },
          disputes: { totalCount: 0 },
        },
      });
      expect(
        await demo.globexAdmin.read(`/v1/supplier-assessments?uuids=${first.assessment}`),
      ).toEqual([]);
      expect(
        await outcomeOf(
          second.admin.put(`/v1/supplier-assessments/${second.assessment}`, { name: 'Mine' }),
        ),
      ).toBe('403 FORBIDDEN');

      const [dispute] = await demo.staff.read(`/v1/supplier-disputes?supplier_uuid=${first.uuid}`);
      const decide = (client) =>
        client.put(`/v1/supplier-disputes/${dispute.uuid}`, { is_upheld: true, answer: 'Agreed.' });
      expect(await outcomeOf(decide(first.admin))).toBe('403 FORBIDDEN');
      expect((await second.read()).score).toBe(50);
      await dataOf(decide(demo.staff));
      expect(await outcomeOf(decide(demo.staff))).toBe('409 CONFLICT');
      expect((await second.again()).score).toBe(0);
      expect(await first.events()).toEqual([
        'Dispute upheld: DMARC is not enforced',
        'Disputed: DMARC is not enforced',
      ]);
      expect(await second.events()).toEqual([]);
    });

    it('publishes a breach of its domain at once, and one under its name only after review', async () => {
      const supplier = await follow(ZONES.nullMx, { name: 'Quillféather Ltd' });
      const post = (post_title: string, website: string, age: number) => ({
        post_title,
        website,
        group_name: 'lockers',
        discovered: daysAgo(age),
      });
      const breach = (Name: string, Domain: string) => ({
        Name,
        Title: Name,
        Domain,
        BreachDate: daysAgo(30).slice(0, 10),
        AddedDate: daysAgo(1),
        PwnCount: 9,
        Description: 'Invented.',
        DataClasses: ['Names'],
        IsVerified: true,
      });
      await demo.staff.importFile(
        JSON.stringify([
          breach('Shop', `shop.${ZONES.nullMx}`),
          breach('Other', `not-${ZONES.nullMx}`),
        ]),
      );
      await demo.staff.importFile(JSON.stringify([post('Quillféather', '', 2)]));
      await scansEnded(demo);
      expect(await supplier.read()).toMatchObject({
        score: 300,
        latest_breach_link: expect.stringContaining('/Shop'),
      });
      expect(await supplier.admin.read('/v1/threat-feeds/breaches')).toMatchObject([
        { title: 'Shop', reasons: [{ kind: 'supplier', name: ZONES.nullMx }] },
      ]);
      expect((await supplier.events()).sort()).toEqual([
        'Data breach',
        'Grade dropped from A to B',
      ]);
      expect(
        await outcomeOf(
          supplier.admin.get(`/v1/suppliers/${supplier.uuid}/risks?review_status=pending`),
        ),
      ).toBe('403 FORBIDDEN');

      const [pending] = await demo.staff.read(
        `/v1/suppliers/${supplier.uuid}/risks?review_status=pending`,
      );
      await dataOf(demo.staff.post(`/v1/supplier-findings/${pending.findings[0].uuid}/approve`));
      expect((await supplier.again()).score).toBe(500 + 300 / 2);
      expect(await supplier.events()).toHaveLength(4);

      // Another follower's score does not hang on the name that this one gave.
      const other = await follow(ZONES.nullMx);
      expect((await supplier.admin.delete(`/v1/suppliers/${supplier.uuid}`)).status).toBe(204);
      expect((await other.again()).score).toBe(650);

      // A breach that staff took out stays out under another title.
      const [{ findings }] = await other.read('/risks?search=Shop');
      await dataOf(demo.staff.post(`/v1/supplier-findings/${findings[0].uuid}/reject`));
      await demo.staff.importFile(
        JSON.stringify([{ ...breach('Shop', `shop.${ZONES.nullMx}`), Title: 'The Shop' }]),
      );
      expect((await other.again()).score).toBe(500);
      expect(
        await demo.staff.read(`/v1/suppliers/${other.uuid}/risks?review_status=rejected`),
      ).toMatchObject([{ findings: [{ subject: 'The Shop' }] }]);
    });
  },
  ONE_ENGINE,
  async () => (lab = await startLab()).variables,
);
