import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { outcomeOf, raising, useSiteCheck } from '../../tests/lab/service-checking';
import { PLANTED_SECRET } from '../../tests/lab/service-faults';
import { serveForTest } from '../../tests/lab/web-server';
import { hiddenPaths } from './hidden-paths';
import { envFile } from './web/file-signs';

const ALL = ['web-exposed-git', 'web-exposed-env', 'web-exposed-backup', 'web-exposed-admin-path'];

const { lab, faults, visit } = useSiteCheck(hiddenPaths, ['leaky', 'catch-all']);
const judge = async (origin: string) => outcomeOf(hiddenPaths, await visit(origin));
const script = (listener) => serveForTest(listener, lab.addresses.spare);

it('finds each kind of file with GET alone, and keeps no secret', async () => {
  const result = await visit(faults.originOf('leaky'));
  expect(outcomeOf(hiddenPaths, result)).toEqual(raising(...ALL));
  expect(result.verdicts[2].areas.map((area) => new URL(area).pathname)).toEqual([
    '/backup.sql.gz',
    '/dump.sql',
  ]);
  const stored = JSON.stringify(result.verdicts.map(({ rule: _, ...seen }) => seen));
  expect(stored).toContain('DB_PASSWORD=[masked]');
  expect(stored).not.toMatch(new RegExp(`${PLANTED_SECRET}|production|INSERT`));
  expect(new Set(faults.contacts().map(({ sent }) => sent.split(' ')[1]))).toEqual(
    new Set(['GET']),
  );
});

it('takes no catch-all page for a find', async () => {
  expect(await judge(faults.originOf('catch-all'))).toEqual(raising());
});

it('follows a site that is broken and then mended', async () => {
  await faults.breakSite();
  expect(await judge(faults.originOf('healthy'))).toEqual(raising('web-exposed-env'));
  await faults.mendSite();
  expect(await judge(faults.originOf('healthy'))).toEqual(raising());
});

it.each([
  `API_KEY="first\nINNER_PART=${PLANTED_SECRET}\nlast"\n`,
  `API_KEY='cut short\nINNER_PART=`,
  `API_KEY=first\n${PLANTED_SECRET}==\n# OLD_KEY=${PLANTED_SECRET}`,
])('keeps no part of a value that runs over lines: %j', (text) => {
  expect(envFile(Buffer.from(text))).toMatch(
    /^API_KEY=\[masked]\n\[Settings read: \d\. No value is kept\.]$/,
  );
});

it('doubts an endless archive that every path serves', async () => {
  const origin = await script((_, response) => {
    new Readable({
      read() {
        this.push('PK\x03\x04'.repeat(1000));
      },
    }).pipe(response);
  });
  const result = await visit(origin);
  expect(outcomeOf(hiddenPaths, result)).toEqual({ raised: [], undecided: ['web-exposed-backup'] });
  expect(result.gap).toMatch(/made-up path/);
});

it('leaves a rule undecided when one of its paths fails', async () => {
  const origin = await script(({ url }, response) => {
    if (url === '/dump.sql') response.socket.end('nonsense\n');
    else response.writeHead(url === '/.env' ? 502 : 404).end();
  });
  expect(await judge(origin)).toEqual({
    raised: [],
    undecided: ['web-exposed-env', 'web-exposed-backup'],
  });
});

it('gives up on a server that drops every request', async () => {
  let requests = 0;
  const origin = await script(({ socket }) => {
    requests += 1;
    socket.destroy();
  });
  await expect(visit(origin)).rejects.toMatchObject({ kind: 'unavailable' });
  expect(requests).toBe(2);
});

it('rules everything out on a closed port', async () => {
  expect(await judge(`http://${lab.addresses.spare}:${lab.ports.spare}`)).toEqual(raising());
});

it('takes the refusal of a path as proof, but not the refusal of every path', async () => {
  let isBanned = false;
  const origin = await script(({ url }, response) =>
    response.writeHead(isBanned || url.startsWith('/.') ? 403 : 404).end(),
  );
  expect(await judge(origin)).toEqual(raising());
  isBanned = true;
  expect(await judge(origin)).toEqual({ raised: [], undecided: ALL });
});

it("sends nothing to another party's server that an alias leads to", async () => {
  const alias = `helpdesk.${lab.domain}`;
  await lab.dns.add(alias, 'CNAME', 'leaky-site.test');
  const before = faults.contacts().length;
  expect(await visit(`https://${alias}:${lab.ports.https}`)).toEqual({});
  expect(faults.contacts()).toHaveLength(before);
});
