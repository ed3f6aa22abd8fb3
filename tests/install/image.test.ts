import { readFileSync } from 'node:fs';
import { cp, mkdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { DockerfileParser } from 'dockerfile-ast';
import { validate } from 'dockerfile-utils';
import { expect, it } from 'vitest';
import { ROOT } from '../../scripts/checkout.js';
import { freePort } from '../../scripts/free-port.js';
import { serverEnvironment } from '../harness/built-server';
import { Child } from '../harness/child-process';
import { copyOfCheckout, emptyFolder, expectWorkingDemo, run } from './installing';

const DOCKERFILE = readFileSync(join(ROOT, 'Dockerfile'), 'utf8');
const INSTRUCTIONS = DockerfileParser.parse(DOCKERFILE).getInstructions();

function argumentsOf(keyword: string) {
  return INSTRUCTIONS.findLast((each) => each.getKeyword() === keyword).getArgumentsContent();
}

/** The JSON list that an instruction ends with. */
function commandOf(keyword: string): string[] {
  return JSON.parse(/\[.*\]/.exec(argumentsOf(keyword))[0]);
}

/**
 * Follows the file with no Docker engine: each stage is an empty folder, on this machine's Node.js.
 * A command before a stage's WORKDIR changes the system, and is left out. Gives the last WORKDIR.
 */
async function followDockerfile() {
  const context = await copyOfCheckout('.dockerignore');
  const stages = new Map<string, string>();
  let root: string, workdir: string | undefined;
  for (const instruction of INSTRUCTIONS) {
    const words = instruction.getArguments().map((word) => word.getValue());
    switch (instruction.getKeyword()) {
      case 'FROM':
        [root, workdir] = [await emptyFolder(), undefined];
        stages.set(words[2], root);
        break;
      case 'WORKDIR':
        workdir = join(root, words[0]);
        await mkdir(workdir);
        break;
      case 'COPY': {
        const from = stages.get(instruction.getFlags()[0]?.getValue() ?? '') ?? context;
        const target = join(workdir, words.pop());
        for (const source of words.map((word) => join(from, word))) {
          const to = (await stat(source)).isDirectory() ? target : join(target, basename(source));
          await cp(source, to, { recursive: true, verbatimSymlinks: true });
        }
        break;
      }
      case 'RUN':
        if (workdir) await run(workdir, 'sh', '-c', instruction.getArgumentsContent());
    }
  }
  return workdir;
}

it('has a Dockerfile that lints, runs as an ordinary user and keeps its data in a volume', () => {
  expect(validate(DOCKERFILE)).toEqual([]);
  expect(argumentsOf('USER')).toBe('node');
  expect(argumentsOf('ENV').split(' ')).toContain(`DATA_DIR=${argumentsOf('VOLUME')}`);
});

it("serves the demo from what the Dockerfile's commands leave, and passes its health check", async () => {
  const cwd = await followDockerfile();
  const settings = Object.fromEntries(
    argumentsOf('ENV')
      .split(' ')
      .map((pair) => pair.split('=')),
  );
  const here = { HOST: '127.0.0.1', PORT: String(await freePort()), DATA_DIR: await emptyFolder() };
  const options = { cwd, env: serverEnvironment({ ...settings, ...here }) };
  const start = ([program, ...args]: string[]) => new Child(program, args, options);
  const health = async () => (await start(commandOf('HEALTHCHECK')).ended).code;
  expect(await health()).toBe(1);

  const entry = commandOf('ENTRYPOINT');
  const server = start([...entry.slice(entry.indexOf('node')), ...commandOf('CMD'), '--demo']);
  await expectWorkingDemo(server, async () => expect(await health()).toBe(0));
});
