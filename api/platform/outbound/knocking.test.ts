import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { useLab } from '../../../tests/lab/checking';
import { knock } from './knocking';

const lab = useLab();
const { signal } = new AbortController();

it('tells open ports from closed ones, and sends nothing', async () => {
  const { ssh, spare, silent } = lab.ports;
  expect(await knock(lab.addresses.vpn, [ssh, spare, silent], 60_000, signal)).toEqual([
    'open',
    'closed',
    'open',
  ]);
  await expect
    .poll(() => lab.contacts().map(({ sent }) => sent), { timeout: 60_000 })
    .toEqual(['', '']);
});

it('fails when it runs out of sockets, rather than call a port closed', async () => {
  const script = `
    import { knock } from ${JSON.stringify(new URL('./knocking.ts', import.meta.url).href)};
    const ports = Array(400).fill(${lab.ports.spare});
    await knock('${lab.addresses.spare}', ports, 60000, new AbortController().signal)
      .catch((error) => console.log(error.message));`;
  const node = [process.execPath, '--import', 'tsx', '--input-type=module', '--eval', script];
  const { stdout } = await promisify(execFile)('sh', [
    '-c',
    'ulimit -n 200 && exec "$@"',
    'sh',
    ...node,
  ]);
  expect(stdout).toContain('failed (EMFILE)');
});
