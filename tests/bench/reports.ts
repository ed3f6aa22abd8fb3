import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { nucleiFile } from '../contract/support/scan-files';
import { describeMachine } from './machine';
import { openSite } from './site';

const SIZES = [500, 5000];
const ROUNDS = 3;
const RISKS_A_PROBLEM = 10;

/** From the request until the PDF is ready. Memory is the most that the heap and buffers held above their start. */
async function timeReport({ client }) {
  const held = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  globalThis.gc();
  const [started, before] = [performance.now(), held()];
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, held())), 10);
  let report = (await client.post('/v1/report', { type: 'technical' })).body.data;
  while (report.status === 'queued') {
    await setTimeout(50);
    report = await client.read(`/v1/report/${report.uuid}`);
  }
  clearInterval(sampler);
  if (report.status !== 'ready') throw new Error('The report failed.');
  return { ms: performance.now() - started, megabytes: (peak - before) / 2 ** 20, report };
}

async function measure(size: number) {
  const site = await openSite('pglite', 0);
  try {
    const findings = Array.from({ length: size }, (_, index) => ({
      name: `Problem ${Math.floor(index / RISKS_A_PROBLEM)}`,
      host: `host-${index % 200}.bench.example`,
      description: 'A sentence about what is wrong. '.repeat(6),
    }));
    await site.client.importFile(nucleiFile(findings));
    const { risks_count: count } = await site.client.read('/v1/risks-overview');
    if (count !== size) throw new Error(`There are ${count} risks, not ${size}.`);
    // The first loads the fonts.
    const { report } = await timeReport(site);
    const runs = [];
    for (let round = 0; round < ROUNDS; round += 1) runs.push(await timeReport(site));
    const median = (key: string) => runs.map((run) => run[key]).sort((a, b) => a - b)[ROUNDS >> 1];
    return { ms: median('ms'), megabytes: median('megabytes'), pages: report.page_count };
  } finally {
    await site.close();
  }
}

process.env.OFFLINE = '1';
if (process.argv[2]) {
  console.log(JSON.stringify(await measure(Number(process.argv[2]))));
} else {
  console.log(describeMachine());
  console.log(`A technical report on PGlite: medians of ${ROUNDS}, each size in its own process.`);
  const [small, large] = SIZES.map((size) => {
    const command = [...process.execArgv, '--expose-gc', process.argv[1], String(size)];
    const lines = execFileSync(process.execPath, command).toString().trim().split('\n');
    const result = JSON.parse(lines.at(-1));
    console.log(
      `${size} risks: ${result.pages} pages, ${result.ms.toFixed(0)} ms, ${result.megabytes.toFixed(0)} MB.`,
    );
    return result;
  });
  for (const [name, key] of [
    ['Time', 'ms'],
    ['Memory', 'megabytes'],
  ]) {
    const ratio = large[key] / small[key];
    const isMet = ratio <= SIZES[1] / SIZES[0];
    console.log(`${name} ratio ${ratio.toFixed(2)}: ${isMet ? 'met' : 'missed'}.`);
  }
}
