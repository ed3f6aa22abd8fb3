import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import dnsPacket from 'dns-packet';
import { SMTPServer } from 'smtp-server';
import {
  afterAll,
  beforeAll,
  beforeEach,
  describe,
  expect,
  inject,
  it,
  onTestFinished,
  vi,
} from 'vitest';
import { jobActor, SYSTEM } from '../../api/platform/access/actor';
import { mailPurgeJob } from '../../api/platform/mail/jobs';
import { linkOrigin } from '../../api/platform/mail/links';
import { queueMail } from '../../api/platform/mail/queue';
import { Client } from '../harness/client';
import { createDatabase, POSTGRES_URL } from '../harness/databases';
import type { Demo } from '../harness/demo';
import { startTestServer } from '../harness/server';
import { addCompany, rowsOf } from './support/accounts';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { bodyOf } from '../lab/request-body';

const DOMAINS = '/v1/profiles/domains';
const RCODES = { SERVFAIL: 2, NXDOMAIN: 3 };

/** Answers TXT questions from `zone`, and knows no other name. */
async function startDns() {
  const zone = new Map<string, string | typeof RCODES.SERVFAIL>();
  const socket = createSocket('udp4').on('message', (message, { port, address }) => {
    const { id, questions } = dnsPacket.decode(message);
    const [{ name }] = questions;
    const data = zone.get(name) ?? RCODES.NXDOMAIN;
    const reply =
      typeof data === 'number' ? { flags: data } : { answers: [{ name, type: 'TXT', data }] };
    socket.send(dnsPacket.encode({ id, type: 'response', questions, ...reply }), port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return { zone, server: `127.0.0.1:${socket.address().port}`, stop: () => socket.close() };
}

async function startSmtp({ secure = false } = {}) {
  const inbox: { to: string[]; raw: string }[] = [];
  const unknown = new Set<string>();
  const server = new SMTPServer({
    secure,
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo: ({ address }, _session, done) =>
      done(unknown.has(address) ? new Error('No such mailbox') : null),
    async onData(stream, { envelope }, done) {
      const raw = (await bodyOf(stream))?.toString();
      if (raw === undefined) return;
      inbox.push({ to: envelope.rcptTo.map(({ address }) => address), raw });
      done();
    },
  });
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const bound = server.server.address().port;
  const stop = () => new Promise((resolve) => server.close(resolve));
  return {
    inbox,
    unknown,
    url: `${secure ? 'smtps' : 'smtp'}://parapet:p%40ss@127.0.0.1:${bound}`,
    stop,
  };
}

const eventually = <Result>(check: () => Result | Promise<Result>) =>
  vi.waitFor(check, { timeout: 60_000, interval: 50 });

describe('verification and mail', () => {
  const demo = {} as Demo;
  let dns: Awaited<ReturnType<typeof startDns>>;
  let smtp: Awaited<ReturnType<typeof startSmtp>>;
  let visitor: Client;
  let stop: () => Promise<void>;

  beforeAll(async () => {
    [dns, smtp] = await Promise.all([startDns(), startSmtp()]);
    const engine = POSTGRES_URL ? 'postgres' : 'pglite';
    const database = await createDatabase(engine, inject('demoDatabases')[engine]);
    const server = await startTestServer({
      ...database.variables,
      DNS_SERVERS: dns.server,
      LOG_LEVEL: 'silent',
    });
    stop = () => server.stop().finally(database.drop);
    Object.assign(demo, { url: server.url, services: server.services });
    demo.staff = await Client.signedIn(server.url, 'admin@provider.example');
    visitor = new Client(server.url);
    await visitor.get('/sanctum/csrf-cookie');
  });
  beforeEach(() => void (demo.services.settings.smtpUrl = smtp.url));
  afterAll(async () => {
    await stop();
    dns.stop();
    await smtp.stop();
  });

  async function companyWith(value: string) {
    const company = await addCompany(demo, { license: 'pro' });
    const domain = await dataOf(company.admin.post(DOMAINS, { value }));
    return { ...company, domain, path: `${DOMAINS}/${domain.uuid}` };
  }
  const mailTo = async (to: string) => (await demo.staff.read(`/v1/mails?search=${to}`))[0];
  const settled = (to: string, state: object) =>
    eventually(async () => {
      const mail = await mailTo(to);
      expect(mail).toMatchObject(state);
      return mail;
    });
  const send = (to: string, subject = 'Hello') =>
    demo.services.transact(SYSTEM, (scope) => queueMail(scope, { to, subject, text: 'Text' }));
  async function tokenMailedTo(to: string) {
    await settled(to, { status: 'sent', body: null });
    const { raw } = smtp.inbox.findLast((mail) => mail.to[0] === to);
    const unwrapped = raw.replaceAll('=\r\n', '').replaceAll('=3D', '=');
    const link = new URL(/^http\S+/m.exec(unwrapped)[0]);
    expect(link.origin + link.pathname).toBe(`${demo.url}/domain-verification`);
    return link.searchParams.get('token');
  }
  const redeem = async (token: string) =>
    (await dataOf(visitor.post(`${DOMAINS}/verify-email`, { token }))).verified;

  it('tells apart a missing record, another value, a failed lookup and the proof', async () => {
    const [ours, theirs] = [await companyWith('dns.example'), await companyWith('dns.example')];
    const { name, value } = ours.domain.dns_record;
    const check = ({ admin, path }) => dataOf(admin.post(`${path}/verify-dns`));
    expect(await check(ours)).toMatchObject({ verified: false, reason: 'no_record' });
    dns.zone.set(name, RCODES.SERVFAIL);
    expect(await check(ours)).toMatchObject({ verified: false, reason: 'could_not_check' });
    dns.zone.set(name, value);
    expect(await check(theirs)).toMatchObject({ verified: false, reason: 'other_value' });
    expect(await check(ours)).toMatchObject({ verified: true });

    const query = `select company_uuid from assets where value = 'dns.example' and is_authorised`;
    expect(await rowsOf(demo, query)).toEqual([{ company_uuid: ours.uuid }]);
    const add = ({ admin }, domain: string) => dataOf(admin.post(DOMAINS, { value: domain }));
    expect(await add(ours, 'a.dns.example')).toMatchObject({
      is_verified: true,
      verified_through: 'dns.example',
    });
    expect((await add(ours, 'notdns.example')).is_verified).toBe(false);
    expect((await add(theirs, 'a.dns.example')).is_verified).toBe(false);
  });

  it('verifies by a mailed link, once, for whoever opens it in time', async () => {
    const { admin, path } = await companyWith('shop.mail.example');
    const mail = (email: string) => admin.post(`${path}/verification-email`, { email });
    for (const email of ['sales@mail.example', 'admin@other.example']) {
      expect((await mail(email)).body.fields.email[0]).toContain('hostmaster@mail.example');
    }
    await dataOf(mail('admin@shop.mail.example'));
    const expired = await tokenMailedTo('admin@shop.mail.example');
    await rowsOf(demo, "update verification_links set expires_at = now() - interval '1 second'");
    expect([await redeem(expired), await redeem('guess')]).toEqual([false, false]);

    await dataOf(mail('Hostmaster@mail.example'));
    const token = await tokenMailedTo('hostmaster@mail.example');
    expect(JSON.stringify(await rowsOf(demo, 'select * from verification_links'))).not.toContain(
      token,
    );
    const { scopeDomainVerifyEmail } = await graphOf(
      visitor,
      'mutation ($token: String!) { scopeDomainVerifyEmail(input: { token: $token }) { verifiedDomain company { name } } }',
      { token },
    );
    expect(scopeDomainVerifyEmail).toEqual({ verifiedDomain: 'shop.mail.example', company: null });
    expect(await admin.read(path)).toMatchObject({ is_verified: true, verified_by: 'email' });
    expect(await redeem(token)).toBe(false);
  });

  it('throttles links, even when the domain is added anew', async () => {
    const { admin, path } = await companyWith('busy.example');
    const mail = (at: string) =>
      outcomeOf(admin.post(`${at}/verification-email`, { email: 'admin@busy.example' }));
    const outcomes = await Promise.all([1, 2, 3, 4].map(() => mail(path)));
    expect(outcomes.sort()).toEqual(['200', '200', '200', '429 TOO_MANY_REQUESTS']);
    await dataOf(admin.delete(path));
    const again = await dataOf(admin.post(DOMAINS, { value: 'busy.example' }));
    expect(await mail(`${DOMAINS}/${again.uuid}`)).toBe('429 TOO_MANY_REQUESTS');
  });

  it("never builds a link on a host of the caller's choosing", async () => {
    const { admin, path } = await companyWith('host.example');
    const body = { email: 'admin@host.example' };
    const forged = admin.send('POST', `${path}/verification-email`, body, {
      'x-forwarded-host': '127.0.0.1.other.example',
    });
    expect(await outcomeOf(forged)).toBe('422 NO_PUBLIC_URL');
    expect(linkOrigin({ publicUrl: 'https://parapet.example' }, 'localhost')).toBe(
      'https://parapet.example',
    );
  });

  it('neither looks up nor mails for a demo company', async () => {
    const acme = await Client.signedIn(demo.url, 'admin@acme.example');
    const { uuid } = await dataOf(acme.post(DOMAINS, { value: 'demo.example' }));
    const body = { email: 'admin@demo.example' };
    for (const action of ['verify-dns', 'verification-email']) {
      expect(await outcomeOf(acme.post(`${DOMAINS}/${uuid}/${action}`, body))).toBe(
        '422 DEMO_COMPANY',
      );
    }
  });

  it('keeps a subject on one line, whatever it holds', async () => {
    await send('one@inject.example', 'Hi\r\nBcc: two@inject.example\r\n\r\nForged');
    await settled('one@inject.example', { status: 'sent' });
    const { to, raw } = smtp.inbox.find((mail) => mail.to.includes('one@inject.example'));
    expect(to).toEqual(['one@inject.example']);
    expect(raw).toContain('Subject: Hi Bcc: two@inject.example Forged\r\n');
    expect(raw).not.toMatch(/^Bcc/im);
  });

  it('keeps the cause while the server is dead, and sends once it is back', async () => {
    const dead = await startSmtp();
    await dead.stop();
    demo.services.settings.smtpUrl = dead.url;
    await send('late@dead.example');
    await settled('late@dead.example', {
      body: 'Text',
      error: expect.stringContaining('refused the connection'),
    });
    demo.services.settings.smtpUrl = smtp.url;
    await settled('late@dead.example', { status: 'sent', error: null });
  });

  it('sends over TLS, and not to a server whose certificate it cannot trust', async () => {
    const secured = await startSmtp({ secure: true });
    onTestFinished(secured.stop);
    demo.services.settings.smtpUrl = secured.url;
    await send('safe@tls.example');
    await settled('safe@tls.example', { error: expect.stringContaining('certificate') });
    expect(secured.inbox).toEqual([]);
    demo.services.settings.smtpUrl = `${secured.url}?tls.rejectUnauthorized=false`;
    await settled('safe@tls.example', { status: 'sent' });
    expect(secured.inbox).toHaveLength(1);
  });

  it('does not send in the clear when TLS is required', async () => {
    demo.services.settings.smtpUrl = `${smtp.url}?requireTLS=true`;
    await send('strict@tls.example');
    await settled('strict@tls.example', {
      status: 'failed',
      error: expect.stringContaining('STARTTLS'),
    });
  });

  it('gives up on a refusal, and lets staff retry', async () => {
    smtp.unknown.add('new@refused.example');
    await send('new@refused.example');
    const failed = await settled('new@refused.example', { status: 'failed', attempts: 1 });
    expect(failed.error).toContain('No such mailbox');
    smtp.unknown.clear();
    await dataOf(demo.staff.post(`/v1/mails/${failed.uuid}/retry`));
    await settled('new@refused.example', { status: 'sent', attempts: 2 });
    expect(await outcomeOf(demo.staff.post(`/v1/mails/${failed.uuid}/retry`))).toBe(
      '422 NOT_RETRYABLE',
    );
    expect((await demo.staff.get('/v1/mails/delivery')).text).not.toMatch(/p%40ss|p@ss/);
  });

  it('holds mail without SMTP_URL, for staff alone, until it is old', async () => {
    demo.services.settings.smtpUrl = undefined;
    await send('kept@held.example');
    const { uuid } = await settled('kept@held.example', { status: 'held', body: 'Text' });
    const company = await addCompany(demo);
    expect(await outcomeOf(company.admin.get('/v1/mails'))).toBe('403 FORBIDDEN');
    const seen = demo.services.transact(jobActor(company.uuid), ({ db }) =>
      db.selectFrom('mails').selectAll().execute(),
    );
    expect(await seen).toEqual([]);

    await send('fresh@held.example');
    await rowsOf(demo, `update mails set created_at = now() - interval '31 days' where uuid = $1`, [
      uuid,
    ]);
    await mailPurgeJob.run(demo.services as never, undefined);
    expect(await mailTo('held.example')).toMatchObject({ recipient: 'fresh@held.example' });
    expect(await mailTo('kept@held.example')).toBeUndefined();
  });
});
