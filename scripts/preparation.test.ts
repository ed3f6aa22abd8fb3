import { mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { ROOT } from './checkout.js';
import { isInstalled } from './dependencies.js';
import { findChromium } from './find-chromium.js';
import { fingerprint } from './fingerprint.js';
import { requireNode } from './script.js';

let root: string;

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'parapet-test-'));
  return () => rmSync(root, { recursive: true });
});

function write(path: string, content: string, mode = 0o644) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content, { mode });
  return join(root, path);
}

describe('the Node.js check', () => {
  it.each(['20.19.0', '20.100.1', '22.0.0'])('accepts %s', (version) => {
    expect(() => requireNode(version, '>=20.19')).not.toThrow();
  });

  it.each(['18.20.4', '20.9.0', '20.18.3'])('refuses %s', (version) => {
    expect(() => requireNode(version, '>=20.19')).toThrow(`20.19 or later, and this is ${version}`);
  });
});

describe('the need to install', () => {
  const zod = { 'node_modules/zod': { version: '4.0.0' } };
  const lock = (packages) => write('package-lock.json', JSON.stringify({ packages }));
  const record = (packages) =>
    write('node_modules/.package-lock.json', JSON.stringify({ packages }));

  it('ends once npm has recorded every package that this system needs', () => {
    lock({ '': {}, ...zod, 'node_modules/fsevents': { version: '2.0.0', optional: true } });
    expect(isInstalled(root)).toBe(false);
    record(zod);
    expect(isInstalled(root)).toBe(true);
  });

  it.each([
    ['another version', { 'node_modules/zod': { version: '4.0.1' } }],
    ['a development tool', { ...zod, 'node_modules/vite': { version: '8.0.0', dev: true } }],
  ])('returns when the lockfile asks for %s', (_name, packages) => {
    record(zod);
    lock(packages);
    expect(isInstalled(root)).toBe(false);
  });
});

it('the lockfile names no registry, so that it installs from any mirror', () => {
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});

it("a build's fingerprint follows the content of its sources and nothing else", () => {
  const source = write('api/risks/routes.ts', 'one');
  const first = fingerprint(root, ['api']);
  utimesSync(source, 0, 0);
  write('api/risks/routes.test.ts', 'a test');
  write('web/app.ts', 'another tier');
  expect(fingerprint(root, ['api'])).toBe(first);

  write('api/risks/routes.ts', 'two');
  const edited = fingerprint(root, ['api']);
  rmSync(source);
  expect(new Set([first, edited, fingerprint(root, ['api'])]).size).toBe(3);
});

describe('finding Chromium', () => {
  it('takes the setting first, then PATH', () => {
    const chosen = write('chosen/browser', '', 0o755);
    const onPath = write('bin/chromium-browser', '', 0o755);
    const PATH = dirname(onPath);
    expect(findChromium({ PATH, CHROMIUM_PATH: chosen })).toBe(chosen);
    expect(findChromium({ PATH })).toBe(onPath);
  });

  it('refuses a setting that is wrong, and does not look further', () => {
    expect(() => findChromium({ CHROMIUM_PATH: root })).toThrow(`${root}, which is not a program`);
  });
});
