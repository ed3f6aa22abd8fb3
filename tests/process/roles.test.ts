import { describe, expect, it } from 'vitest';
import { fixtureText } from '../fixtures/scratch-files';
import { Client } from '../harness/client';
import { POSTGRES_URL } from '../harness/databases';
import { emptyDatabase, serve } from './processes';

const RISK_COUNT = '{ viewer { company { risks { totalCount } } } }';

async function riskCount(client: Client) {
  return (await client.graphql(RISK_COUNT)).data.viewer.company.risks.totalCount;
}

describe.skipIf(!POSTGRES_URL)('a process for each role (postgres)', () => {
  it("completes a login and an import through the gateway's port", async () => {
    const { DATABASE_URL } = await emptyDatabase('postgres');
    const shared = { DATABASE_URL, SECRET_KEY: 'k'.repeat(32) };
    // A folder each, as on separate machines: they share nothing but the database and its key.
    const api = await serve({ ...(await emptyDatabase()), ...shared }, '--role=api', '--demo');
    const gateway = await serve({ ...(await emptyDatabase()), API_URL: api.url }, '--role=gateway');
    const admin = await Client.signedIn(gateway.url, 'admin@globex.example');
    const before = await riskCount(admin);

    const upload = await admin.upload('/v1/imports', fixtureText('nmap.xml'));
    expect(upload).toMatchObject({ status: 201, body: { data: { status: 'queued' } } });
    const worker = await serve({ ...(await emptyDatabase()), ...shared }, '--role=worker');
    const progress = () => admin.read(`/v1/imports/${upload.body.data.uuid}`);
    await expect.poll(progress, { timeout: 120_000 }).toMatchObject({ status: 'complete' });

    const { created } = await progress();
    expect(created).toBeGreaterThan(0);
    expect(await riskCount(admin)).toBe(before + created);
    expect((await new Client(api.url).get('/graphql')).status).toBe(404);
    expect((await new Client(worker.url).get('/v1/users/me')).status).toBe(404);

    expect((await admin.get('/readyz')).status).toBe(200);
    expect(await api.server.stop()).toEqual({ code: 0, signal: null });
    expect((await admin.get('/readyz')).status).toBe(503);
    expect((await admin.get('/healthz')).status).toBe(200);
    expect(await worker.server.stop()).toEqual({ code: 0, signal: null });
    expect(await gateway.server.stop()).toEqual({ code: 0, signal: null });
  });
});
