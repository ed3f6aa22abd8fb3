import { mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { openSecrets, secretsUnder } from './secrets';
import { readSettings } from './settings/settings';

const secrets = secretsUnder('k'.repeat(32));

it('opens what it sealed, whatever the text', () => {
  for (const text of ['', ' a ', 'À\u0080', '\0', 'x'.repeat(63), 'x'.repeat(64), '🔑'.repeat(99)])
    expect(secrets.open(secrets.seal(text, 'risk'), 'risk')).toBe(text);
});

it('shows repeats within one context only, and hides the length', () => {
  expect(secrets.seal('same', 'one')).toBe(secrets.seal('same', 'one'));
  expect(secrets.seal('same', 'one')).not.toBe(secrets.seal('same', 'two'));
  expect(secrets.seal('a', 'one')).toHaveLength(secrets.seal('a'.repeat(60), 'one').length);
});

it('refuses another key, another context and a changed text', () => {
  const sealed = secrets.seal('text', 'one');
  expect(() => secretsUnder('j'.repeat(32)).open(sealed, 'one')).toThrow(/another secret key/);
  expect(() => secrets.open(sealed, 'two')).toThrow(/another secret key/);
  expect(() => secrets.open(sealed.slice(0, -4), 'one')).toThrow(/another secret key/);
});

it('makes one private key file however many start at once, and prefers the setting', async () => {
  const dataDir = await mkdtemp(join(tmpdir(), 'parapet-test-'));
  onTestFinished(() => rm(dataDir, { recursive: true }));
  const all = await Promise.all([1, 2, 3].map(() => openSecrets({ dataDir })));
  expect(new Set(all.map((one) => one.seal('a', 'b'))).size).toBe(1);
  expect((await stat(join(dataDir, 'secret.key'))).mode & 0o777).toBe(0o600);
  const set = await openSecrets({ dataDir, secretKey: 'k'.repeat(32) });
  expect(set.seal('a', 'b')).toBe(secrets.seal('a', 'b'));
  await writeFile(join(dataDir, 'secret.key'), '');
  await expect(openSecrets({ dataDir })).rejects.toThrow(/is damaged/);
  expect(() => readSettings({ SECRET_KEY: 'short' })).toThrow(/at least 32 characters/);
});
