import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { findWeed } from '../../scripts/find-weed.js';
import { Child } from './child-process';
import { freePorts } from './ports';

/** SeaweedFS's program. Without it, the S3 suites are skipped. */
export const WEED = findWeed();

const KEY = { accessKey: 'parapet-tests', secretKey: 'an-s3-secret-that-is-never-logged' };
const PORT_FLAGS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [
  `-${part}.port`,
  `-${part}.port.grpc`,
]);

/** A real S3 service on loopback, which checks signatures, with one empty bucket. */
export async function startSeaweed() {
  const folder = await mkdtemp(join(tmpdir(), 'parapet-s3-'));
  const config = join(folder, 's3.json');
  const actions = ['Admin', 'Read', 'Write', 'List'];
  await writeFile(
    config,
    JSON.stringify({ identities: [{ name: 'tests', credentials: [KEY], actions }] }),
  );
  const ports = await freePorts(PORT_FLAGS.length);
  const args = [
    'server',
    '-s3',
    `-dir=${folder}`,
    `-s3.config=${config}`,
    ...['-ip', '-ip.bind', '-s3.ip.bind'].map((flag) => `${flag}=127.0.0.1`),
    ...PORT_FLAGS.map((flag, at) => `${flag}=${ports[at]}`),
    '-s3.port.iceberg=0',
    `-s3.localSocket=${join(folder, 's3.sock')}`,
    `-filer.localSocket=${join(folder, 'filer.sock')}`,
    '-master.telemetry=false',
    '-master.raftHashicorp',
    '-master.electionTimeout=1s',
    '-master.volumeSizeLimitMB=64',
    '-volume.max=32',
    '-volume.minFreeSpace=0',
  ];
  const child = new Child(WEED, args, { cwd: folder, env: { HOME: folder } });
  const stop = async () => {
    await child.stop('SIGKILL');
    await rm(folder, { recursive: true, force: true });
  };

  const endpoint = `http://127.0.0.1:${ports[PORT_FLAGS.indexOf('-s3.port')]}`;
  const client = new AwsClient({
    accessKeyId: KEY.accessKey,
    secretAccessKey: KEY.secretKey,
    service: 's3',
    retries: 0,
  });
  const isMade = () =>
    client.fetch(`${endpoint}/media`, { method: 'PUT' }).then(
      ({ ok }) => ok,
      () => false,
    );
  for (const deadline = Date.now() + 60_000; !(await isMade()); await setTimeout(100)) {
    if (Date.now() < deadline) continue;
    await stop();
    throw new Error(`SeaweedFS did not start:\n${child.stderr.slice(-3000)}`);
  }
  const variables = {
    S3_ENDPOINT: endpoint,
    S3_BUCKET: 'media',
    S3_ACCESS_KEY_ID: KEY.accessKey,
    S3_SECRET_ACCESS_KEY: KEY.secretKey,
  };
  return { variables, stop };
}
