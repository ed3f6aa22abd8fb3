import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { ROOT } from '../scripts/checkout.js';
import { toolPath } from '../scripts/programs.js';
import { Child } from '../tests/harness/child-process';

const SDL = 'gateway/features/risks/schema.graphql';
const SCREEN = 'web/Risks.ts';

/** The real API, with a schema and a screen small enough to edit. */
const FIXTURE = {
  'package.json': '{ "type": "module" }',
  'relay.config.js': readFileSync(join(ROOT, 'relay.config.js'), 'utf8'),
  [SDL]: `"A key." scalar UUID "A day." scalar Date "An instant." scalar DateTime
    "The root." type Query { "The worst." risk: Risk }
    "A problem." type Risk { "Short." name: String, "Long." title: String, "In days." age: Int }`,
  [SCREEN]: 'export const query = graphql`query RisksQuery { risk { name } }`;',
  'web/__generated__/.keep': '',
};

const scratch = mkdtempSync(join(tmpdir(), 'parapet-test-'));
const project = join(scratch, 'project');
const pristine = join(scratch, 'pristine');

function write(path: string, content: string) {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), content);
}

const read = (path: string) => readFileSync(join(project, path), 'utf8');
const replace = (path: string, from: string, to: string) =>
  write(path, read(path).replace(from, to));

function run(tool: string, ...args: string[]) {
  return new Child(process.execPath, [toolPath(tool), ...args], { cwd: project }).result();
}

const drift = (...args: string[]) => run('tsx', join(ROOT, 'codegen/drift.ts'), ...args);

async function generate() {
  expect(await run('tsx', join(ROOT, 'codegen/write.ts'))).toMatchObject({ code: 0 });
  await run('relay-compiler', '--noWatchman');
}

/** A release that had the present contracts, after an edit of its OpenAPI paths. */
function release(editPaths: (paths) => unknown) {
  const document = JSON.parse(read('openapi.json'));
  editPaths(document.paths);
  write('codegen/baseline/openapi.json', JSON.stringify(document));
  write('codegen/baseline/schema.graphql', read('schema.graphql'));
}

beforeAll(async () => {
  for (const [path, content] of Object.entries(FIXTURE)) write(path, content);
  await generate();
  cpSync(project, pristine, { recursive: true });
});

beforeEach(() => {
  rmSync(project, { recursive: true });
  cpSync(pristine, project, { recursive: true });
});

afterAll(() => rmSync(scratch, { recursive: true }));

describe('npm run drift', () => {
  it('passes without a baseline, and says that there is none', async () => {
    expect(await drift()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('No baseline is recorded'),
    });
  });

  it('fails when the schema was edited and not generated, and records no baseline then', async () => {
    replace(SDL, 'age: Int', 'age: Int, "A deadline." due: Date');
    const { code, stderr } = await drift('--record');
    expect(code).toBe(1);
    expect(stderr).toContain('schema.graphql differs from the source. Run `npm run codegen`');
    expect(stderr).toContain('gateway/generated/resolvers.ts differs from the source');
    expect(existsSync(join(project, 'codegen/baseline'))).toBe(false);
  });

  it('fails when a field has no description, unless it is one that codegen describes', async () => {
    replace(SDL, 'age: Int', 'age: Int, due: Date, createdAt: DateTime');
    await generate();
    const { code, stderr } = await drift();
    expect(code).toBe(1);
    expect(stderr).toContain('lacks a description of:\n  Risk.due\nDescribe each');
  });

  it('names every generated file that is edited, missing or stray', async () => {
    replace('openapi.json', '/v1/tags', '/v1/labels');
    replace('gateway/generated/api.ts', '/v1/tags', '/v1/labels');
    rmSync(join(project, 'gateway/generated/resolvers.ts'));
    write('gateway/generated/old.ts', '');
    const { code, stderr } = await drift();
    expect(code).toBe(1);
    expect(stderr).toContain('openapi.json differs from the source');
    expect(stderr).toContain('gateway/generated/api.ts differs from the source');
    expect(stderr).toContain('gateway/generated/resolvers.ts is missing');
    expect(stderr).toContain('gateway/generated/old.ts does not come from the source');
  });

  it('fails when a Relay query asks for a field that is gone', async () => {
    replace(SDL, '"Short." name: String, ', '');
    await generate();
    const { code, stderr } = await drift();
    expect(code).toBe(1);
    expect(stderr).toContain('has no field `name`');
    expect(stderr).toContain('Risks.ts');
    expect(stderr).not.toContain('differs from the source');
  });

  it("fails when a Relay query's artifact is stale", async () => {
    replace(SCREEN, '{ name }', '{ name age }');
    const { code, stderr } = await drift();
    expect(code).toBe(1);
    expect(stderr).toContain('RisksQuery.graphql.ts');
    expect(stderr).toContain('npm run codegen');
  });

  it('fails when a field of the recorded schema is removed', async () => {
    expect(await drift('--record')).toMatchObject({ code: 0 });
    expect(read('codegen/baseline/openapi.json')).toBe(read('openapi.json'));
    replace(SDL, '"Long." title: String, ', '');
    await generate();
    const { code, stderr } = await drift();
    expect(code).toBe(1);
    expect(stderr).toMatch(/schema.graphql breaks clients of .*\n.*'title' was removed/);
  });

  it('fails when a released /v1 route is gone', async () => {
    release((paths) => (paths['/v1/labels'] = paths['/v1/tags']));
    const { code, stderr } = await drift();
    expect(code).toBe(1);
    expect(stderr).toMatch(/openapi.json breaks clients of .*\n {2}GET \/v1\/labels was removed/);
  });

  it('fails when half of the baseline is lost', async () => {
    write('codegen/baseline/schema.graphql', read('schema.graphql'));
    const { code, stderr } = await drift();
    expect(code).toBe(1);
    expect(stderr).toContain('codegen/baseline/openapi.json is missing');
  });

  it('passes a field and a route that were added since the release', async () => {
    release((paths) => delete paths['/v1/tags']);
    replace('codegen/baseline/schema.graphql', '"""In days."""\n  age: Int', '');
    expect(await drift()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Nothing breaks against codegen/baseline'),
    });
  });
});
