import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from 'undici';
import { ROOT } from '../../scripts/checkout.js';
import { RUNNING_AT, spawnParapet, type Variables } from '../harness/built-server';
import { createDatabase } from '../harness/databases';
import { freePorts } from '../harness/ports';
import { startSeaweed } from '../harness/seaweed';
import { selfSigned } from '../lab/certificates';
import { startMailbox } from '../lab/mailbox';
import { findProgram, startProgram } from '../lab/programs';

type OnStop = (stop: () => unknown) => void;

/** deploy/nginx.conf as it is shipped, but for its ports and its paths. */
async function startNginx(folder: string, ports: Record<string, number>, onStop: OnStop) {
  const { certificate, key } = await selfSigned(folder, ['parapet.example.com']);
  const example = (await readFile(join(ROOT, 'deploy/nginx.conf'), 'utf8'))
    .replace(/127\.0\.0\.1:(\d+)/g, (_, port) => `127.0.0.1:${ports[port]}`)
    .replace('listen 443', `listen 127.0.0.1:${ports[443]}`)
    .replace('/etc/ssl/parapet/fullchain.pem', certificate)
    .replace('/etc/ssl/parapet/key.pem', key)
    .replaceAll('/var/log/nginx', folder);
  const [config, pid] = ['conf', 'pid'].map((end) => join(folder, `nginx.${end}`));
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  await writeFile(
    config,
    `daemon off; master_process off; pid "${pid}"; error_log stderr; events {}
    http { ${temporary.map((kind) => `${kind}_temp_path "${folder}";`).join(' ')}\n${example} }`,
  );
  const program = findProgram('nginx', 'nginx-light');
  onStop(await startProgram(program, ['-p', folder, '-c', config], () => existsSync(pid)));

  const usual = getGlobalDispatcher();
  const connect = { ca: await readFile(certificate), checkServerIdentity: () => undefined };
  setGlobalDispatcher(new Agent({ connect }));
  onStop(() => setGlobalDispatcher(usual));
}

/** Two processes of each role behind nginx. They share PostgreSQL and S3, and none has a DATA_DIR that it could write to. */
export async function startCluster(onStop: OnStop) {
  const stopped = async <Part extends { stop(): unknown }>(starting: Promise<Part>) => {
    const part = await starting;
    onStop(part.stop);
    return part;
  };
  const database = await createDatabase('postgres');
  onStop(database.drop);
  const folder = database.variables.DATA_DIR;
  const [s3, mailbox] = [
    await stopped(startSeaweed()),
    await stopped(startMailbox({ takesAnyLogin: true })),
  ];
  const named = [443, 4001, 4002, 4010, 4011, 4012];
  const ports = Object.fromEntries(
    (await freePorts(named.length)).map((port, at) => [named[at], port]),
  );
  await startNginx(folder, ports, onStop);

  const url = `https://127.0.0.1:${ports[443]}`;
  const everywhere = {
    PUBLIC_URL: url,
    DATA_DIR: join(folder, 'nginx.conf', 'no-folder'),
    RATE_LIMIT: 'on',
    TOKEN_RATE_LIMIT: '4',
    LOG_LEVEL: 'debug',
    METRICS_PORT: '0',
    METRICS_TOKEN: 'a-token-for-prometheus',
    SHUTDOWN_DELAY: '2',
  };
  const databaseUrl = new URL(database.variables.DATABASE_URL);
  databaseUrl.password ||= 'a-database-password';
  const backEnd = {
    ...everywhere,
    ...s3.variables,
    DATABASE_URL: databaseUrl.href,
    SECRET_KEY: 'one-secret-key-for-the-whole-cluster',
    SMTP_URL: mailbox.url.replace('//', '//mailer:an-smtp-password@'),
  };

  async function serve(role: string, variables: Variables, ...flags: string[]) {
    const child = spawnParapet(['serve', `--role=${role}`, ...flags], variables);
    onStop(() => child.stop('SIGKILL'));
    return {
      child,
      url: await child.printed(RUNNING_AT),
      metricsUrl: await child.printed(/Metrics are at (\S+)\/metrics\n/),
    };
  }
  const api = (port: number, ...flags: string[]) =>
    serve('api', { ...backEnd, PORT: String(ports[port]) }, ...flags);
  const gateway = (port: number) =>
    serve('gateway', {
      ...everywhere,
      PORT: String(ports[port]),
      API_URL: `http://127.0.0.1:${ports[4010]}`,
    });

  const [seeder, ...gateways] = await Promise.all([
    api(4011, '--demo'),
    gateway(4001),
    gateway(4002),
  ]);
  const [second, ...workers] = await Promise.all([
    api(4012),
    serve('worker', backEnd),
    serve('worker', backEnd),
  ]);
  const nginxLog = async () =>
    (
      await Promise.all(
        ['parapet.log', 'parapet-error.log'].map((name) => readFile(join(folder, name), 'utf8')),
      )
    ).join('');
  return { url, folder, gateways, apis: [seeder, second], workers, backEnd, s3, mailbox, nginxLog };
}
