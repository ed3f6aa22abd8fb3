import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, inject, it, onTestFinished, vi } from 'vitest';
import { resetLinkFor } from '../../api/features/auth/password-resets';
import { rotateKey } from '../../api/features/key-rotation/rotation';
import { leakSteps } from '../../api/features/leaks/importing';
import { contextOf } from '../../api/features/single-sign-on/providers';
import { SYSTEM } from '../../api/platform/access/actor';
import { pack, unpack } from '../../api/platform/packed';
import { rotateSecretKey } from '../../cli/rotate-key';
import { Client } from '../harness/client';
import { createDatabase, ONE_ENGINE } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { startLeakProviders } from '../lab/leak-providers';
import { addCompany, rowsOf } from './support/accounts';
import { csvOf, revealed, searchNow, watchedCompany } from './support/leaks';
import { dataOf, outcomeOf } from './support/replies';
import { nucleiFile } from './support/scan-files';
import { codeOf, enrol, NEW_PASSWORD, visitor } from './support/sign-in';
import { tablesOf } from './support/tenant-rows';

const SECRET_KEY = 'the-new-secret-key-of-32-characters';
const SEALED = /v1\.[\w-]{120,}/g;
const [engine] = ONE_ENGINE;

const lab = await startLeakProviders();
afterAll(lab.stop);

it(`rotates the secret key with nothing lost, reopened or paid for again (${engine})`, async () => {
  const database = await createDatabase(engine, inject('demoDatabases')[engine]);
  const OLD_SECRET_KEY = readFileSync(join(database.variables.DATA_DIR, 'secret.key'), 'utf8');
  let site;
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    await site?.stop();
    await database.drop();
  });
  async function stop() {
    await site?.stop();
    site = undefined;
  }
  async function restart(keys: object) {
    await stop();
    const server = await startTestServer({ ...database.variables, ...lab.variables, ...keys });
    site = { ...server, staff: await Client.signedIn(server.url, 'admin@provider.example') };
  }
  async function command(keys: object, { stops = true } = {}) {
    if (stops) await stop();
    const printed = vi
      .spyOn(console, 'log')
      .mockReset()
      .mockImplementation(() => {});
    const variables = { DATABASE_URL: '', OLD_SECRET_KEY: '', ...database.variables, ...keys };
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
    await rotateSecretKey(false);
    return printed.mock.calls.join('\n');
  }
  /** Found by their shape, so that a column which the command does not know of shows here. */
  async function sealedTexts() {
    const found = [];
    for (const { name } of await tablesOf(site)) {
      const rows = await rowsOf(site, `select t::text from ${name} t where t::text like '%v1.%'`);
      found.push(...(JSON.stringify(rows).match(SEALED) ?? []));
    }
    return found;
  }

  await restart({});
  const { uuid, domain, admin: first } = await watchedCompany(site);
  const admin = () => Object.assign(new Client(site.url), { cookies: first.cookies });
  const leak = csvOf('email,password,breach', [`ann@${domain}`, 'her-password', 'ShopFront']);
  const { uuid: importUuid } = await first.importFile(leak);
  await first.importFile(nucleiFile([{ name: 'Seen', host: domain }]));
  await rowsOf(site, 'update assets set is_monitored = true where company_uuid = $1', [uuid]);
  await rowsOf(
    site,
    `update plugins set settings = '{"requests_a_minute": 6000}' where category = 'Dark Web'`,
  );
  await dataOf(site.staff.put('/v1/sources/intelx', { enabled: true }));
  lab.held.intelx = [
    { systemid: 'a', bucket: 'pastes', name: 'List', content: `bob@${domain}:his-password` },
  ];
  await searchNow(site);
  await dataOf(first.post('/v1/risks/all/resolve'));
  const guarded = await addCompany(site);
  const { secret } = await enrol(guarded.admin);
  const { secrets } = site.services;
  const [step] = leakSteps(secrets, uuid, [{ type: 'waiting' }]);
  await rowsOf(site, 'insert into import_steps values ($1, 9, $2, $3)', [
    importUuid,
    uuid,
    { packed: pack(step) },
  ]);
  await rowsOf(
    site,
    `insert into sign_in_providers values ('okta', false, 'Okta', 'https://okta.example', 'id', $1)`,
    [secrets.seal('client-secret', contextOf('okta'))],
  );
  const holder = await addCompany(site);
  const link = new URL(
    await site.services.transact(SYSTEM, (scope) =>
      resetLinkFor(scope, { uuid: holder.adminUuid, email: holder.email }, site.url),
    ),
  );
  const before = await sealedTexts();
  const paidFor = () => lab.requests.filter(({ path }) => path.startsWith('/file/read')).length;
  expect(paidFor()).toBe(1);

  if (engine === 'postgres') {
    await expect(command({ SECRET_KEY, OLD_SECRET_KEY }, { stops: false })).rejects.toThrow(
      'none of its processes has started with this SECRET_KEY',
    );
  }
  await expect(command({ SECRET_KEY })).rejects.toThrow(/No key here opens \d+ of them/);

  // Both keys: all still works, before the command and after one that was cut short.
  await restart({ SECRET_KEY, OLD_SECRET_KEY });
  expect((await rotateKey(site.services).next()).value).toMatchObject({ renewed: 1 });
  const [credential] = await admin().read('/v1/leaked-credentials?status=resolved');
  expect(await revealed(admin(), credential)).toEqual(['her-password']);
  expect(await admin().importFile(`${leak}\n`)).toMatchObject({ status: 'complete', reopened: 0 });
  lab.requests.length = 0;
  await searchNow(site);
  expect(lab.requests).toEqual([]);
  const reset = {
    ...Object.fromEntries(link.searchParams),
    password: NEW_PASSWORD,
    password_confirm: NEW_PASSWORD,
  };
  expect(await outcomeOf((await visitor(site.url)).post(`/v1${link.pathname}`, reset))).toBe('204');

  const printed = await command({ SECRET_KEY, OLD_SECRET_KEY });
  expect(printed).toContain('Second factors: 0 renewed');
  expect(printed).toContain('Everything is under the current key.');

  // The new key alone.
  await restart({ SECRET_KEY });
  const after = await sealedTexts();
  expect([after.length, after.filter((text) => before.includes(text))]).toEqual([
    before.length,
    [],
  ]);
  expect(await rowsOf(site, 'select from secret_keys')).toHaveLength(1);
  expect(await revealed(admin(), credential)).toEqual(['her-password']);
  const challenged = await Client.signedIn(site.url, guarded.email);
  expect(
    await outcomeOf(challenged.post('/v1/two-factor-challenge', { code: codeOf(secret, 1) })),
  ).toBe('204');
  const [waiting] = await rowsOf(site, 'select step from import_steps');
  expect(site.services.secrets.open(unpack(waiting.step.packed).sealedLeaks, uuid)).toContain(
    'waiting',
  );
  await rowsOf(site, `update leak_searches set searched_at = now() - interval '25 hours'`);
  await searchNow(site);
  expect([lab.requests.length > 0, paidFor()]).toEqual([true, 0]);
}, 240_000);
