import { loadavg } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { RUNNING_AT, spawnParapet, type Variables } from '../harness/built-server';
import { createDatabase, ENGINES, POSTGRES_URL } from '../harness/databases';
import { describeMachine, median, residentMegabytes } from './machine';

const WARM_STARTS = 7;
const IDLE_MS = 90_000;

/** From the process's launch to the first 200 from /readyz. */
async function start(variables: Variables) {
  const started = performance.now();
  const server = spawnParapet(['serve', '--demo'], variables);
  const { status } = await fetch(`${await server.printed(RUNNING_AT)}/readyz`);
  if (status !== 200) throw new Error(`/readyz gave ${status}.`);
  return { server, seconds: (performance.now() - started) / 1000 };
}

console.log(`${describeMachine()}, load average ${loadavg()[0].toFixed(1)}`);
for (const engine of POSTGRES_URL ? ENGINES : (['pglite'] as const)) {
  const { variables, drop } = await createDatabase(engine);
  try {
    const times: number[] = [];
    const idle: number[] = [];
    for (let round = 0; round <= WARM_STARTS; round += 1) {
      const { server, seconds } = await start(variables);
      times.push(seconds);
      if (round === 0 || round === WARM_STARTS)
        idle.push(await setTimeout(IDLE_MS).then(() => residentMegabytes(server.pid)));
      await server.stop();
    }
    const [first, ...warm] = times;
    console.log(
      `${engine}: the first start, with the demo, takes ${first.toFixed(1)} s and idles at ${idle[0]} MB. ` +
        `A warm one takes ${median(warm).toFixed(2)} s (at most ${Math.max(...warm).toFixed(2)}) and idles at ${idle[1]} MB.`,
    );
  } finally {
    await drop();
  }
}
