import pg from 'pg';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { nucleiFile } from '../contract/support/scan-files';
import { Client } from '../harness/client';
import { POSTGRES_URL } from '../harness/databases';
import { startWebhookReceiver } from '../lab/receivers';
import { emptyDatabase, serve } from './processes';

describe.skipIf(!POSTGRES_URL)('a worker that is killed during a delivery', () => {
  it('loses no alert, and repeats it under the same id', async () => {
    const variables = { ...(await emptyDatabase('postgres')), ALLOW_CIDRS: '127.0.0.1/32' };
    const receiver = await startWebhookReceiver();
    onTestFinished(receiver.stop);
    const first = await serve(variables, '--demo');
    const database = new pg.Client(variables.DATABASE_URL);
    await database.connect();
    onTestFinished(() => database.end());

    const staff = await Client.signedIn(first.url, 'admin@provider.example');
    const company = (await staff.post('/v1/companies', { name: 'Real', license: 'pro' })).body.data;
    const owner = { company_uuid: company.uuid };
    await staff.importFile(nucleiFile([{ name: 'Flaw', host: 'www.work.example' }]), owner);
    const fields = { ...owner, kind: 'webhook', name: 'Hook', url: receiver.url, rules: [] };
    const { body } = await staff.post('/v1/integrations', fields);
    receiver.trusted.secret = body.signing_secret;
    receiver.faults.push('hang');
    const { rows } = await database.query(
      `insert into integration_deliveries (company_uuid, child_company_uuid, integration_uuid, source_uuid, topic, event_uuids)
      select $1, $1, $2, uuid, 'new', array[uuid] from events where company_uuid = $1 and event = 'risk.created'
      returning uuid`,
      [company.uuid, body.data.uuid],
    );
    await staff.post(`/v1/integration-deliveries/${rows[0].uuid}/replay`);
    await vi.waitUntil(() => receiver.requests.length > 0, { timeout: 60_000 });
    await first.server.stop('SIGKILL');

    await database.query(`update integrations set busy_until = busy_until - interval '2 minutes'`);
    await serve(variables);
    await vi.waitUntil(() => receiver.accepted().length > 0, { timeout: 180_000 });
    expect(receiver.accepted()).toMatchObject([{ body: { data: { subject: { name: 'Flaw' } } } }]);
    expect(receiver.requests.map(({ headers }) => headers['webhook-id'])).toEqual(
      Array(2).fill(`msg_${rows[0].uuid}`),
    );
  });
});
