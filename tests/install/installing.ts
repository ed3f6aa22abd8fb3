import { cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { ROOT } from '../../scripts/checkout.js';
import { fixturePath } from '../fixtures/scratch-files';
import { RUNNING_AT } from '../harness/built-server';
import { Child } from '../harness/child-process';
import { Client } from '../harness/client';

/** A folder outside the checkout, for one test. */
export async function emptyFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'parapet-install-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** A copy of the checkout, less the names at its top that an ignore file lists. */
export async function copyOfCheckout(ignoreFile: string) {
  const lines = (await readFile(join(ROOT, ignoreFile), 'utf8')).split('\n');
  const ignored = ['.git', ...lines.filter(Boolean).map((line) => line.replace(/\/$/, ''))];
  const folder = await emptyFolder();
  const filter = (path: string) => !ignored.includes(relative(ROOT, path));
  await cp(ROOT, folder, { recursive: true, filter });
  return folder;
}

/** The user's own settings for npm, without what npm and Vitest add for the script that they run. */
function userEnvironment() {
  const isAdded = /^(NODE_ENV|NODE_PATH|INIT_CWD|VITEST.*|npm_(?!config_(registry|cache)$).*)$/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isAdded.test(name)));
}

/** Runs a program that must succeed, with no warning about the version of Node.js. */
export async function run(cwd: string, program: string, ...args: string[]) {
  const { code, stdout, stderr } = await new Child(program, args, {
    cwd,
    env: userEnvironment(),
  }).result();
  expect(code, `${program} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  expect(stderr).not.toContain('EBADENGINE');
  return stdout;
}

/** Uses what is loaded from outside the bundle: pages, fonts and the native libraries. */
export async function expectWorkingDemo(server: Child, whileServing = async () => {}) {
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  const url = await server.printed(RUNNING_AT);
  const admin = await Client.signedIn(url, 'admin@acme.example');

  const [script] = /\/static\/index-[^"]+\.js/.exec((await admin.get('/login')).text);
  for (const path of [script, '/v1/reference', '/v1/openapi.json', '/readyz'])
    expect((await admin.get(path)).status, path).toBe(200);
  const ide = await admin.send('GET', '/graphql', undefined, { accept: 'text/html' });
  expect(ide.text).toContain('Parapet GraphiQL');

  const { data } = await admin.graphql('{ viewer { company { name threatScore { grade } } } }');
  expect(data.viewer.company).toMatchObject({
    name: 'Acme',
    threatScore: { grade: expect.any(String) },
  });
  const scan = await admin.importFile(await readFile(fixturePath('nuclei.jsonl'), 'utf8'));
  expect(scan.created).toBeGreaterThan(0);

  const report = async () =>
    (await admin.read('/v1/report')).find(({ status }) => status === 'ready');
  await expect.poll(report, { timeout: 60_000 }).toBeDefined();
  const pdf = await admin.get(`/v1/report/${(await report()).uuid}/download`);
  expect(pdf.text.slice(0, 5)).toBe('%PDF-');

  await whileServing();
  expect(await server.stop()).toEqual({ code: 0, signal: null });
  expect(server.stderr).toBe('');
}
