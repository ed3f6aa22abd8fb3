import { createHash } from 'node:crypto';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { takedownScheduleJob } from '../../api/features/takedowns/schedule';
import { mailPurgeJob } from '../../api/platform/mail/jobs';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startLab, type Lab } from '../lab/lab';
import { startMailbox } from '../lab/mailbox';
import { pageOf, PHISHING_PAGE, startPhishingSite, SUSPENDED_PAGE } from '../lab/phishing-site';
import { rowsOf } from './support/accounts';
import { dataOf, outcomeOf } from './support/replies';
import {
  companyWithCredits,
  NOTICE,
  openTakedown,
  raiseLookalike,
  settled,
} from './support/takedowns';

const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

let lab: Lab;
let mailbox: Awaited<ReturnType<typeof startMailbox>>;
let site: Awaited<ReturnType<typeof startPhishingSite>>;

beforeAll(async () => {
  [lab, mailbox] = await Promise.all([startLab(), startMailbox()]);
  site = await startPhishingSite(lab);
});
afterAll(() => Promise.all([lab?.stop(), mailbox?.stop()]));

describeDemo(
  'a takedown in the lab',
  (demo) => {
    const partsOf = ({ evidence }, run = 1) =>
      Object.fromEntries(evidence.filter((one) => one.run === run).map((one) => [one.part, one]));
    const factsOf = ({ facts }) =>
      Object.fromEntries(facts.map(({ label, value }) => [label, value]));
    const ask = async (client, uuid: string, action: string) => {
      await dataOf(client.post(`/v1/takedowns/${uuid}/${action}`));
      return settled(client, uuid);
    };

    beforeAll(() => dataOf(demo.staff.put('/v1/sources/rdap', { enabled: true })));
    beforeEach(() => {
      // Only the first test needs a browser.
      demo.services.settings.chromiumPath = 'no-such-browser';
      site.serve();
      lab.dns.mend();
      lab.sources.mend();
    });

    it('gathers every part, keeps it when gathering again, and archives it', async () => {
      demo.services.settings.chromiumPath = process.env.CHROMIUM_PATH;
      const { admin } = await companyWithCredits(demo);
      const first = await openTakedown(admin, `${site.domain}/login`);
      const parts = partsOf(first);
      expect(first.evidence.filter(({ outcome }) => outcome !== 'gathered')).toEqual([]);
      expect(first).toMatchObject({
        evidence_gathering_status: 'complete',
        is_live: true,
        whois: expect.stringContaining('Registrar: Lab Registrar Ltd'),
        screenshots: [{ mime_type: 'image/png', width: 1280, height: 800 }],
        contacts: [
          { party: 'registrar', resource: site.domain, emails: [site.abuseDesks.registrar] },
          { party: 'host', resource: site.address, emails: [site.abuseDesks.host] },
        ],
      });
      expect(factsOf(parts.page)).toMatchObject({
        Title: 'Lanternworks & Co',
        'Password field': 'Yes',
      });
      expect(factsOf(parts.certificate)).toMatchObject({
        Names: site.domain,
        Issuer: 'CN=Parapet Lab Authority',
      });
      expect(factsOf(parts.dns)).toEqual({ A: site.address });
      const page = await admin.get(parts.page.file.url);
      expect(page.text.endsWith(PHISHING_PAGE)).toBe(true);
      expect(page.headers.get('content-type')).toBe('text/plain');
      expect(JSON.parse((await admin.get(parts.domain_record.file.url)).text).objectClassName).toBe(
        'domain',
      );
      expect(await outcomeOf(demo.staff.delete(`/v1/media/${parts.page.file.uuid}`))).toBe(
        '422 READ_ONLY',
      );

      demo.services.settings.chromiumPath = 'no-such-browser';
      lab.sources.set('rdap', 'bad_gateway');
      const second = await ask(admin, first.uuid, 'evidence');
      expect(second).toMatchObject({
        evidence_gathering_status: 'partial',
        contacts: first.contacts,
      });
      expect(partsOf(second, 1)).toEqual(parts);
      expect(partsOf(second, 2)).toMatchObject({
        page: { outcome: 'gathered' },
        screenshot: { outcome: 'skipped', note: expect.stringContaining('CHROMIUM_PATH') },
        domain_record: { outcome: 'failed', note: expect.stringContaining('status 502') },
      });

      await dataOf(
        admin.upload(
          '/v1/media',
          'From: x',
          { resource: 'takedown', resource_uuid: first.uuid },
          'the lure.eml',
        ),
      );
      const files = unzipSync((await admin.get(`/v1/takedowns/${first.uuid}/archive`)).bytes);
      const { SHA256SUMS: sums, ...summed } = files;
      expect(Buffer.from(sums).toString()).toBe(
        Object.entries(summed)
          .map(([path, bytes]) => `${sha256(bytes)}  ${path}\n`)
          .join(''),
      );
      expect(Object.keys(files)).toEqual(
        expect.arrayContaining([
          'evidence/1/screenshot.png',
          'evidence/2/page.txt',
          'uploads/1-the_lure.eml',
          'whois.txt',
        ]),
      );
      const manifest = JSON.parse(Buffer.from(files['manifest.json']).toString());
      expect(manifest.evidence).toHaveLength(12);
      expect(manifest.evidence).toContainEqual(
        expect.objectContaining({
          path: 'evidence/1/dns.txt',
          sha256: sha256(files['evidence/1/dns.txt']),
          gathered_at: parts.dns.gathered_at,
        }),
      );
      await dataOf(admin.delete(`/v1/takedowns/${first.uuid}`));
      expect(await admin.read('/v1/media')).toEqual([]);
    });

    it('drafts notices, sends one only when staff do, and then once', async () => {
      const { admin } = await companyWithCredits(demo, 1, { name: 'Lanternworks' });
      const { uuid } = await openTakedown(admin, site.url);
      const path = `/v1/takedowns/${uuid}`;
      const { drafts, evidence } = await demo.staff.read(path);
      expect(drafts.map(({ recipient }) => recipient)).toEqual(Object.values(site.abuseDesks));
      for (const text of [
        'Lab Registrar Ltd',
        'hxxps://lantermworks[.]example/',
        'asks visitors for a password',
        evidence[1].file.sha256,
      ])
        expect(drafts[0].body).toContain(text);
      expect(drafts[0].body + drafts[0].subject).not.toContain(site.domain);
      // Admins are mailed too, at a moment of the notifications' own.
      const notices = () =>
        mailbox.inbox.filter(({ to }) => Object.values(site.abuseDesks).includes(to[0]));
      expect(notices()).toEqual([]);

      const edited = { ...drafts[0], body: `Urgent.\n\n${drafts[0].body}` };
      const sent = await Promise.all(
        [1, 2, 3].map(() => dataOf(demo.staff.post(`${path}/notices`, edited))),
      );
      expect(new Set(sent.map((notice) => notice.uuid)).size).toBe(1);
      await dataOf(
        demo.staff.post(`${path}/notices`, { ...NOTICE, recipient: 'unknown@host.example' }),
      );
      await settled(admin, uuid);
      expect(notices()).toHaveLength(1);
      expect(notices()[0].to).toEqual([site.abuseDesks.registrar]);
      expect(notices()[0].raw).toMatch(/Reply-To: admin@provider\.example.*Urgent\./s);
      expect(notices()[0].raw).not.toContain('Auto-Submitted');

      await rowsOf(demo, `update mails set created_at = now() - interval '1 year'`);
      await mailPurgeJob.run(demo.services);
      const after = await demo.staff.read(path);
      expect(after.timeline.flatMap(({ notice }) => notice ?? [])).toMatchObject([
        { status: 'failed', error: expect.stringContaining('No such mailbox') },
        { status: 'sent', body: edited.body, sent_at: expect.any(String) },
      ]);
      expect(after.drafts[0].subject).toMatch(/^Follow-up/);
    });

    it('tells offline from what it cannot tell', async () => {
      const { admin } = await companyWithCredits(demo);
      const own = await startPhishingSite(lab, 'lanternwork.example', 91);
      const { uuid } = await openTakedown(admin, own.url);
      const check = async () => {
        const { is_live: isLive, website_status: status } = await ask(admin, uuid, 'check');
        return `${isLive} ${status}`;
      };
      const redirect = (location: string) => (_request, response) =>
        response.writeHead(302, { location }).end();
      for (const [listener, expected] of [
        [pageOf('Busy', 503), 'null unknown'],
        [pageOf('No', 403), 'null unknown'],
        [redirect('/'), 'null unknown'],
        [redirect(`http://${site.domain}:${lab.ports.http}/`), 'true serving'],
        [pageOf(PHISHING_PAGE, 404), 'true serving'],
        [pageOf(`${SUSPENDED_PAGE}<form><input name="card"></form>`), 'true serving'],
        [
          (request, response) =>
            (request.socket.encrypted ? pageOf('No', 404) : pageOf(PHISHING_PAGE))(
              request,
              response,
            ),
          'true serving',
        ],
        [
          (request, response) =>
            request.socket.encrypted ? response.destroy() : response.writeHead(404).end(),
          'null unknown',
        ],
        [pageOf(SUSPENDED_PAGE), 'false suspended'],
        [pageOf('Gone', 404), 'false removed'],
      ]) {
        own.serve(listener);
        expect(await check()).toBe(expected);
      }
      await own.stop();
      expect(await check()).toBe('false not_listening');
      lab.dns.fail('servfail');
      expect(await check()).toBe('null unknown');
      lab.dns.mend();
      await lab.dns.remove(own.domain);
      expect(await check()).toBe('false no_address');
      await lab.dns.add(own.domain, 'MX', `10 ${site.domain}`);
      expect(await check()).toBe('true mail_only');

      const { timeline } = await admin.read(`/v1/takedowns/${uuid}`);
      const changes = timeline
        .map(({ description }) => description)
        .filter((text) => /line$/.test(text));
      expect(changes).toEqual(['Came back online', 'Went offline', 'Found online']);
      // The lab's resolver denies this whole top-level domain, as one without the internet would.
      expect(await openTakedown(admin, 'elsewhere.invalid')).toMatchObject({ is_live: null });
    });

    it('resolves its risk, and on schedule notices a site that has come back', async () => {
      const { uuid: company, admin } = await companyWithCredits(demo);
      const risk = await raiseLookalike(demo, company, site.domain, 'suspicious-website', site.url);
      const statusOfRisk = async () => (await admin.read(`/v1/risks/${risk}`)).status;
      const { uuid } = await dataOf(admin.post(`/v1/risks/${risk}/takedown`));
      await settled(admin, uuid);
      site.serve(pageOf(SUSPENDED_PAGE));
      await ask(admin, uuid, 'check');
      await dataOf(demo.staff.put(`/v1/takedowns/${uuid}`, { status: 'finished' }));
      expect(await statusOfRisk()).toBe('resolved');

      site.serve();
      const scheduled = async (hoursLater: number) => {
        await rowsOf(
          demo,
          `update takedowns set checked_at = now() - $2 * interval '1 hour' where uuid = $1`,
          [uuid, hoursLater],
        );
        await takedownScheduleJob.run({ ...demo.services, signal: new AbortController().signal });
        return settled(admin, uuid);
      };
      await rowsOf(demo, `update takedowns set checked_at = null where company_uuid = $1`, [
        demo.companies.Acme,
      ]);
      expect(await scheduled(2)).toMatchObject({ is_live: false, came_back_at: null });
      expect(await scheduled(25)).toMatchObject({
        status: 'finished',
        is_live: true,
        came_back_at: expect.any(String),
      });
      expect(await statusOfRisk()).toBe('open');
      await scheduled(25);
      const alerts = (await admin.read('/v1/activity-feed?limit=100')).filter(
        ({ event }) => event === 'takedown.came_back',
      );
      expect(alerts).toMatchObject([{ severity: { name: 'high' } }]);
      const demos = await demo.acmeAdmin.read('/v1/takedowns');
      expect(demos.filter((one) => one.is_checking || one.checked_at)).toEqual([]);
    });
  },
  ONE_ENGINE,
  () => ({ ...lab.variables, SMTP_URL: mailbox.url }),
);
