import { expect, it } from 'vitest';
import { readSettings } from './settings';

const KEY = 'k'.repeat(32);
const S3 = {
  S3_ENDPOINT: 'http://127.0.0.1:8333',
  S3_BUCKET: 'media',
  S3_ACCESS_KEY_ID: 'id',
  S3_SECRET_ACCESS_KEY: 'secret',
};

it('names every fault at once, and repeats no secret', () => {
  const variables = {
    PORT: '70000',
    DATABASE_URL: 'postgres://me:hush/up@db/x',
    SECRET_KEY: 'hush',
    S3_BUCKET: 'media',
    NVD_KEY: 'hush\nup',
  };
  expect(() => readSettings(variables, { role: 'gateway' })).toThrow(
    new Error(`6 invalid settings:
  PORT must be a port number, from 0 to 65535.
  DATABASE_URL is malformed. In a password, write / ? # and % as %2F %3F %23 and %25.
  SECRET_KEY must have at least 32 characters.
  NVD_KEY must be one line of plain ASCII characters.
  A gateway on its own needs API_URL, the address of the API.
  S3_BUCKET is set, so S3 also needs S3_ENDPOINT, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY.`).message,
  );
});

it.each([
  [{ HOST: 'http://0.0.0.0' }, 'HOST must be an address or a host name'],
  [{ PUBLIC_URL: 'https://example.com/parapet' }, 'PUBLIC_URL must be only a scheme'],
  [{ LOG_LEVEL: 'loud' }, 'LOG_LEVEL must be debug, info'],
  [{ SCAN_DNS_PORT: '0' }, 'SCAN_DNS_PORT must be a port number'],
  [{ SMTP_URL: 'smtp://me:100%@mail.example' }, 'SMTP_URL is malformed'],
  [{ MAIL_FROM: 'Parapet' }, 'MAIL_FROM must be an address'],
  [{ ...S3, S3_ADDRESSING: 'host' }, 'needs a host name in S3_ENDPOINT'],
  [{ METRICS_PORT: '4000' }, 'METRICS_PORT must differ from PORT'],
  [{ METRICS_PORT: '9464', METRICS_HOST: '0.0.0.0' }, 'it needs METRICS_TOKEN'],
  [{ METRICS_TOKEN: KEY }, 'does nothing without METRICS_PORT'],
  [{ SECRET_KEY: KEY, OLD_SECRET_KEY: KEY }, 'is the same as SECRET_KEY'],
])('refuses %j', (variables, message) => {
  expect(() => readSettings(variables)).toThrow(message);
});

it('refuses a gateway that would call itself, or seed the demo', () => {
  expect(() =>
    readSettings({ API_URL: 'http://localhost:4000' }, { role: 'gateway', demo: true }),
  ).toThrow(/--demo needs a database.*own address/s);
});

it('takes the less usual forms that are sound', () => {
  const settings = readSettings({
    ...S3,
    HOST: '::',
    PUBLIC_URL: 'https://Parapet.example:443/',
    DATABASE_URL: 'postgres://me@/parapet?host=/run/postgresql',
    MAIL_FROM: '"Risk, Desk" <desk@example.com>',
    S3_PREFIX: 'a/b',
  });
  expect(settings.s3).toMatchObject({ prefix: 'a/b/', region: 'us-east-1', addressing: 'path' });
});
