import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { FLAWS, nessusXml } from '../fixtures/scanner-output';
import { Client } from '../harness/client';
import { POSTGRES_URL, type Engine } from '../harness/databases';
import { describeMachine, median } from './machine';

const SIZES = [10_000, 100_000];
const GOALS = { ratio: 12, megabytes: 300 };
const [RISKS_A_HOST, PLUGINS] = [20, 500];

function scanOf(size: number, zone: string) {
  const flaws = Array.from({ length: size }, (_, index) => {
    const id = index % PLUGINS;
    return {
      ...{ id: id + 1, name: `Product ${id} Has a Flaw`, level: id % 5, port: FLAWS[id % 3].port },
      host: `host-${Math.floor(index / RISKS_A_HOST)}.${zone}.example`,
      cves: id % 3 === 0 ? [`CVE-2024-${10_000 + id}`] : [],
      output: `Request ${index} was answered by version ${id}.${index % 97}. `.repeat(12),
    };
  });
  return nessusXml(flaws);
}

/** From Linux's own record of a process's resident memory, now or at its peak. */
function megabytesOf(pid: number, field: 'VmRSS' | 'VmHWM') {
  return (
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) /
    1024
  );
}

async function timed<Result>(work: () => Promise<Result>) {
  const started = performance.now();
  return { result: await work(), ms: performance.now() - started };
}

async function measure(engine: Engine, size: number) {
  const server = fork(new URL('./imports-server.ts', import.meta.url), [engine]);
  try {
    const [{ url }] = await once(server, 'message');
    const client = await Client.signedIn(url, 'admin@bench.example');
    await client.importFile(scanOf(200, 'warm'));
    const file = new Blob([scanOf(size, 'bench')]);
    // Resets the peak, which starting the database has set.
    writeFileSync(`/proc/${server.pid}/clear_refs`, '5');
    const before = megabytesOf(server.pid, 'VmRSS');

    const waits: number[] = [];
    const started = performance.now();
    const upload = timed(() => client.upload('/v1/imports', file));
    let state: { uuid: string; status: string; created: number } | undefined;
    void upload.then(({ result }) => (state = result.body.data ?? { status: result.text }));
    while (!state || ['queued', 'running'].includes(state.status)) {
      await setTimeout(250);
      waits.push((await timed(() => client.read('/v1/risks?limit=25'))).ms);
      if (state?.uuid) state = await client.read(`/v1/imports/${state.uuid}`);
    }
    const seconds = (performance.now() - started) / 1000;
    if (state.created !== size) throw new Error(`The import ended as ${JSON.stringify(state)}.`);
    return {
      ...{
        engine,
        findings: size,
        'file MB': Math.round(file.size / 2 ** 20),
        seconds: Number(seconds.toFixed(1)),
      },
      'read a second': Math.round(size / ((await upload).ms / 1000)),
      'imported a second': Math.round(size / seconds),
      'added MB': Math.round(megabytesOf(server.pid, 'VmHWM') - before),
      'other request, median ms': Math.round(median(waits)),
      'longest ms': Math.round(Math.max(...waits)),
    };
  } finally {
    server.send('stop');
    await once(server, 'exit');
  }
}

console.log(describeMachine());
for (const engine of (POSTGRES_URL ? ['postgres', 'pglite'] : ['pglite']) as Engine[]) {
  const [small, large] = [await measure(engine, SIZES[0]), await measure(engine, SIZES[1])];
  console.table([small, large]);
  const ratio = large.seconds / small.seconds;
  console.log(
    `Ten times the findings take ${ratio.toFixed(1)} times as long. Load ${loadavg()[0].toFixed(1)}.`,
  );
  if (ratio > GOALS.ratio || large['added MB'] > GOALS.megabytes) process.exitCode = 1;
}
