import { loadavg } from 'node:os';
import { POSTGRES_URL, type Engine } from '../harness/databases';
import { describeMachine } from './machine';
import { measureScreen, ROUNDS, WARM_UP_ROUNDS } from './measure';
import { SCREENS } from './screens';
import { openSite, type Site } from './site';

const SIZES = [1000, 100_000];
const MAX_RATIO = 2;

function row(label: string, cells: string[]) {
  return label.padEnd(11) + cells.map((cell) => cell.padStart(12)).join('');
}

/** Prints one engine's table, and returns the screens that miss the target. */
async function compare(engine: Engine) {
  const sites: Site[] = [];
  try {
    for (const size of SIZES) sites.push(await openSite(engine, size));
    const [small, large] = sites;
    const { rows } = await large.services.database.pool.query('show server_version');
    console.log(`\n${engine} ${rows[0].server_version}, load average ${loadavg()[0].toFixed(1)}`);
    console.log(`Imported ${large.size} risks at ${Math.round(large.importRate)} a second.`);
    const headings = SIZES.flatMap((size) => [`best ${size}`, `p50 ${size}`, `p95 ${size}`]);
    console.log(row('ms', [...headings, 'p50 ratio', 'best ratio']));

    const missed: string[] = [];
    for (const name of Object.keys(SCREENS)) {
      const [few, many] = await measureScreen(SCREENS[name], small, large);
      const ratio = many.p50 / few.p50;
      const times = [few, many].flatMap(({ best, p50, p95 }) => [best, p50, p95]);
      // Waiting for a busy processor pulls the medians' ratio towards 1. The best times' stays.
      const ratios = [ratio, many.best / few.best].map((value) => value.toFixed(2));
      console.log(row(name, [...times.map((time) => time.toFixed(1)), ...ratios]));
      if (ratio > MAX_RATIO) missed.push(`${name} on ${engine}`);
    }
    return missed;
  } finally {
    for (const site of sites) await site.close();
  }
}

process.env.OFFLINE = '1';
console.log(describeMachine());
console.log(
  `${ROUNDS} requests a screen and size, one at a time, after ${WARM_UP_ROUNDS} unmeasured.`,
);
if (!POSTGRES_URL) console.log('PostgreSQL is skipped: set TEST_DATABASE_URL to measure it.');

const missed = await compare('pglite');
if (POSTGRES_URL) missed.push(...(await compare('postgres')));
console.log(
  missed.length === 0
    ? `\nEvery screen takes at most ${MAX_RATIO} times as long at ${SIZES[1]} risks.`
    : `\nMore than ${MAX_RATIO} times as long at ${SIZES[1]} risks: ${missed.join(', ')}.`,
);
