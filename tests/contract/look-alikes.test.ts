import { afterAll, afterEach, expect, it } from 'vitest';
import { searchScheduleJob } from '../../api/features/brand/schedule';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startLab, type Lab } from '../lab/lab';
import { BRAND_DOMAIN, LOGO, LOOK_ALIKES, startLookAlikes } from '../lab/look-alikes';
import { pageOf, SUSPENDED_PAGE } from '../lab/phishing-site';
import { addCompany, rowsOf } from './support/accounts';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { scansEnded } from './support/scans';
import { setCredits, settled } from './support/takedowns';

let lab: Lab;
let sites;
afterEach(() => lab?.dns.mend());
afterAll(() => lab?.stop());

const { phishing, mailOnly, parked, idle, redirecting, bakery } = LOOK_ALIKES;

// The tests are one story, in order.
describeDemo(
  'look-alikes',
  (demo) => {
    let admin;
    let company: string;

    const lastSearch = async () => (await admin.read('/v1/look-alike-searches')).domains[0].search;
    const searchAgain = async () => {
      await dataOf(admin.post('/v1/look-alike-searches'));
      await scansEnded(demo);
    };
    const risks = () => admin.read('/v1/risks?check_type=Brand Check&limit=100');
    const summary = async () =>
      (await risks())
        .map((risk) => `${risk.affectable_name} ${risk.name} ${risk.severity.name} ${risk.status}`)
        .sort();
    const riskOf = async (domain: string, name: string) =>
      admin.read(
        `/v1/risks/${(await risks()).find((risk) => risk.affectable_name === domain && risk.name === name).uuid}`,
      );
    const retest = async (domain: string, name: string) => {
      await dataOf(admin.post(`/v1/risks/${(await riskOf(domain, name)).uuid}/retest`));
      await scansEnded(demo);
      const { status, last_check: check } = await riskOf(domain, name);
      return `${status} ${check.verdict}`;
    };
    const lookAlike = async (domain: string) =>
      (await admin.read(`/v1/look-alikes?search=${domain}`))[0];
    const upload = (bytes: Buffer | string, name = 'Lamp.png') =>
      admin.upload('/v1/profiles/imageries', bytes, {}, name);

    it('takes brand images and names, and says why it refuses one', async () => {
      ({ admin, uuid: company } = await addCompany(demo, { license: 'pro' }));
      expect(await outcomeOf(admin.post('/v1/look-alike-searches'))).toBe('422 NOT_SCANNABLE');
      expect(await dataOf(upload(LOGO))).toMatchObject({ label: 'Lamp', match_count: 0 });
      expect((await upload(LOGO, 'again.png')).body.message).toBe(
        'This image is already here, as "Lamp".',
      );
      expect(await outcomeOf(upload('<svg onload="alert(1)"/>'))).toBe('422 INVALID_FORMAT');
      await dataOf(admin.post('/v1/profiles/brands', { name: 'Glim' }));
      expect((await admin.post('/v1/profiles/brands', { name: 'GLIM' })).body.message).toBe(
        'This value already exists',
      );
    });

    it('searches by itself, some minutes after a domain is added, and not again until that is due', async () => {
      await dataOf(admin.post('/v1/profiles/domains', { value: BRAND_DOMAIN }));
      const schedule = async () => {
        await searchScheduleJob.run(
          { ...demo.services, signal: new AbortController().signal },
          undefined,
        );
        await scansEnded(demo);
        return lastSearch();
      };
      expect(await schedule()).toBeNull();
      await rowsOf(
        demo,
        `update profile_domains set created_at = now() - interval '1 hour' where company_uuid = $1`,
        [company],
      );
      const search = await schedule();
      expect(search).toMatchObject({
        status: 'complete',
        registered: 6,
        examined: 6,
        unknown: 0,
        note: null,
      });
      expect(await schedule()).toEqual(search);
    });

    it('ranks by evidence, and raises the risks that the evidence supports', async () => {
      const ranked = await admin.read('/v1/look-alikes');
      expect(ranked[0].domain).toBe(phishing);
      expect(
        Object.fromEntries(
          ranked.map(({ domain, signs }) => [domain, signs.map(({ sign }) => sign)]),
        ),
      ).toEqual({
        [phishing]: ['copied_page', 'logo', 'password_form', 'mail', 'brand_name', 'live_site'],
        [mailOnly]: ['mail'],
        [parked]: ['live_site'],
        [bakery]: ['live_site'],
        [redirecting]: [],
        [idle]: [],
      });
      expect(await summary()).toEqual(
        [
          `${phishing} Suspicious Website critical`,
          `${phishing} Typo Squatting MX Records high`,
          `${phishing} Logo Search medium`,
          `${mailOnly} Typo Squatting MX Records medium`,
          ...[phishing, mailOnly, parked, bakery].map((domain) => `${domain} Typo Squatting low`),
          ...[redirecting, idle].map((domain) => `${domain} Typo Squatting informational`),
        ]
          .map((line) => `${line} open`)
          .sort(),
      );
      expect(await riskOf(phishing, 'Suspicious Website')).toMatchObject({
        riskable_type: 'Company Domain',
        affected_areas: [`http://${phishing}:${lab.ports.http}/`],
        module_output: expect.stringContaining('It asks for a password.'),
      });
      expect(await admin.read(`/v1/assets?search=${phishing}`)).toEqual([]);
    });

    it('serves it all through the gateway', async () => {
      const { viewer } = await graphOf(
        admin,
        `{ viewer { company {
          lookAlikes(filter: { signs: [MAIL, PASSWORD_FORM] }) { nodes { domain score risks { kind } } }
          foreign: lookAlikes(filter: { search: "glím[.]test" }) { nodes { unicodeDomain kind } }
          logoMatches { nodes { preview lookAlike { domain } brandImage { label media { mimeType } } } } } } }`,
      );
      expect(viewer.company.lookAlikes.nodes).toMatchObject([
        { domain: phishing, score: 85, risks: { length: 4 } },
      ]);
      expect(viewer.company.foreign.nodes).toEqual([{ unicodeDomain: 'glím.test', kind: 'IDN' }]);
      expect(viewer.company.logoMatches.nodes).toEqual([
        {
          preview: expect.stringMatching(/^data:image\/webp;base64,/),
          lookAlike: { domain: phishing },
          brandImage: { label: 'Lamp', media: { mimeType: 'image/png' } },
        },
      ]);
    });

    it('changes nothing but a mark when DNS fails, or a site turns it away', async () => {
      const before = await summary();
      lab.dns.fail('servfail', { name: mailOnly });
      const page = sites.pages[phishing];
      sites.pages[phishing] = 403;
      await searchAgain();
      sites.pages[phishing] = page;
      expect(await lastSearch()).toMatchObject({ status: 'complete', unknown: 1 });
      expect((await riskOf(mailOnly, 'Typo Squatting')).last_check.verdict).toBe('could_not_check');
      expect((await riskOf(phishing, 'Suspicious Website')).last_check).toMatchObject({
        verdict: 'could_not_check',
        note: 'Its site answered with status 403.',
      });
      lab.dns.fail('servfail');
      await searchAgain();
      expect(await lastSearch()).toMatchObject({
        status: 'failed',
        note: 'DNS failed for every name.',
      });
      expect([await summary(), (await lookAlike(phishing)).score]).toEqual([before, 85]);
    });

    it('resolves what has gone, with proof, and reopens the same risk when it is back', async () => {
      const page = sites.pages[phishing];
      sites.pages[phishing] = 404;
      await lab.dns.remove(mailOnly);
      await searchAgain();
      expect((await summary()).filter((line) => line.endsWith('resolved'))).toEqual([
        `${phishing} Logo Search medium resolved`,
        `${phishing} Suspicious Website critical resolved`,
        `${mailOnly} Typo Squatting MX Records medium resolved`,
        `${mailOnly} Typo Squatting low resolved`,
      ]);
      const gone = await riskOf(mailOnly, 'Typo Squatting');
      expect(gone.proof.module_output).toBe(`${mailOnly} no longer exists in DNS.`);
      expect([(await lookAlike(mailOnly)).state, await admin.read('/v1/logo-matches')]).toEqual([
        'gone',
        [],
      ]);

      sites.pages[phishing] = page;
      await lab.dns.add(mailOnly, 'MX', '10 mx.parking.test');
      await searchAgain();
      expect((await summary()).filter((line) => !line.endsWith('open'))).toEqual([]);
      expect((await riskOf(mailOnly, 'Typo Squatting')).uuid).toBe(gone.uuid);
    });

    it('raises the severity as the evidence grows, unless a person has set it', async () => {
      sites.pages[bakery] += '<input type="password">';
      await searchAgain();
      const site = await riskOf(bakery, 'Suspicious Website');
      await lab.dns.add(bakery, 'MX', '10 mx.parking.test');
      await searchAgain();
      const mail = await riskOf(bakery, 'Typo Squatting MX Records');
      await dataOf(admin.put('/v1/risks', { uuids: [mail.uuid], severity_uuid: 'low' }));
      sites.pages[bakery] = sites.pages[phishing];
      await searchAgain();
      const worse = await riskOf(bakery, 'Suspicious Website');
      expect([site.severity.name, worse.severity.name]).toEqual(['medium', 'critical']);
      expect(worse.module_output).toMatch(/Its front page is \d+% like/);
      expect((await riskOf(bakery, mail.name)).severity.name).toBe('low');
    });

    it('retests one look-alike, and looks up no other', async () => {
      sites.pages[bakery] = 404;
      const risk = await riskOf(bakery, 'Suspicious Website');
      const asked = lab.dns.questions.length;
      await dataOf(admin.post(`/v1/risks/${risk.uuid}/retest`));
      await scansEnded(demo);
      expect((await riskOf(bakery, risk.name)).status).toBe('resolved');
      expect(lab.dns.questions.slice(asked).filter(({ name }) => name === phishing)).toEqual([]);
    });

    it('resolves nothing on a challenge, a misleading status, a cloak or a broken doorway', async () => {
      const page = sites.pages[phishing];
      const cloak = (request, response) =>
        pageOf(/Parapet/.test(request.headers['user-agent']) ? 'Hello' : page)(request, response);
      const doorway = (request, response) =>
        request.url === '/' ? response.end('<iframe src="/kit"></iframe>') : response.destroy();
      for (const [listener, verdict] of [
        [pageOf('<script src="/_Incapsula_Resource"></script>'), 'could_not_check'],
        [doorway, 'could_not_check'],
        [pageOf(page, 404), 'present'],
        [cloak, 'present'],
      ]) {
        sites.pages[phishing] = listener;
        expect(await retest(phishing, 'Suspicious Website')).toBe(`open ${verdict}`);
      }
      sites.pages[phishing] = page;
    });

    it('agrees with a takedown: its risks stay resolved until the site is back', async () => {
      const page = sites.pages[phishing];
      const statuses = async () => {
        await retest(phishing, 'Typo Squatting MX Records');
        const names = ['Typo Squatting', 'Suspicious Website'];
        return Promise.all(names.map(async (name) => (await riskOf(phishing, name)).status));
      };
      await statuses();
      await setCredits(demo, company, 2);
      demo.services.settings.chromiumPath = 'no-such-browser';
      const risk = await riskOf(phishing, 'Typo Squatting');
      sites.pages[phishing] = pageOf(SUSPENDED_PAGE, 403);
      const { uuid } = await dataOf(admin.post(`/v1/risks/${risk.uuid}/takedown`));
      await settled(admin, uuid);
      await dataOf(demo.staff.put(`/v1/takedowns/${uuid}`, { status: 'finished' }));
      for (const down of [pageOf(SUSPENDED_PAGE, 403), pageOf(SUSPENDED_PAGE), 403]) {
        sites.pages[phishing] = down;
        expect(await statuses()).toEqual(['resolved', 'resolved']);
        await settled(admin, uuid);
      }
      sites.pages[phishing] = page;
      await statuses();
      expect((await settled(admin, uuid)).came_back_at).not.toBeNull();
      expect(await statuses()).toEqual(['open', 'open']);
    });

    it('shows a search whose worker has died as failed', async () => {
      await rowsOf(
        demo,
        `update look_alike_searches set status = 'running', finished_at = null,
          heartbeat_at = now() - interval '1 hour' where company_uuid = $1`,
        [company],
      );
      expect(await lastSearch()).toMatchObject({ status: 'failed', note: 'It was interrupted.' });
      await searchAgain();
      expect((await lastSearch()).status).toBe('complete');
    });

    it("leaves the company's own domains alone: one that it claims, and one that it proves", async () => {
      const claim = async (isClaimed: boolean) =>
        dataOf(
          admin.put(`/v1/look-alikes/${(await lookAlike(parked)).uuid}`, { is_claimed: isClaimed }),
        );
      await claim(true);
      const scoped = await dataOf(admin.post('/v1/profiles/domains', { value: idle }));
      await scansEnded(demo);
      expect(await retest(idle, 'Typo Squatting')).toBe('open present');
      expect(await outcomeOf(admin.post('/v1/takedowns', { url: parked }))).toBe('422 OWN_DOMAIN');
      await rowsOf(demo, 'update profile_domains set verified_at = now() where uuid = $1', [
        scoped.uuid,
      ]);
      sites.requests.length = 0;
      await searchAgain();
      for (const domain of [parked, idle]) {
        expect([
          (await lookAlike(domain)).state,
          (await riskOf(domain, 'Typo Squatting')).status,
        ]).toEqual(['ours', 'resolved']);
      }
      expect(sites.requests).not.toContain(`${parked}/`);
      await admin.delete(`/v1/profiles/domains/${scoped.uuid}`);
      expect(await claim(false)).toMatchObject({ state: 'registered', score: 5 });
      expect((await riskOf(parked, 'Typo Squatting')).status).toBe('open');
    });

    it('resolves a logo risk when its image is deleted, and keeps what other evidence supports', async () => {
      const [image] = await admin.read('/v1/profiles/imageries');
      const { uuid } = await riskOf(phishing, 'Typo Squatting MX Records');
      await dataOf(admin.put('/v1/risks', { uuids: [uuid], status: 'resolved' }));
      await admin.delete(`/v1/profiles/imageries/${image.uuid}`);
      expect((await admin.read(`/v1/risks/${uuid}`)).status).toBe('resolved');
      expect((await riskOf(phishing, 'Logo Search')).status).toBe('resolved');
      expect((await riskOf(phishing, 'Suspicious Website')).status).toBe('open');
      expect(await outcomeOf(admin.get(`/v1/media/${image.media_uuid}/download`))).toBe(
        '404 NOT_FOUND',
      );
    });

    it('no longer names a risk that staff have rejected', async () => {
      const { uuid } = await riskOf(phishing, 'Suspicious Website');
      expect((await lookAlike(phishing)).risk_uuids).toContain(uuid);
      await dataOf(demo.staff.post(`/v1/risks/${uuid}/reject`));
      expect((await lookAlike(phishing)).risk_uuids).not.toContain(uuid);
    });

    it('makes no search for a demo company or on a free licence', async () => {
      const refusalOf = async (client) =>
        (await client.post('/v1/look-alike-searches')).body.message;
      expect(await refusalOf(demo.acmeAdmin)).toMatch(/demo data/);
      expect(await refusalOf(demo.freeAdmin)).toMatch(/paid licence/);
    });
  },
  ONE_ENGINE,
  async () => {
    lab = await startLab();
    sites = await startLookAlikes(lab);
    return lab.variables;
  },
);
