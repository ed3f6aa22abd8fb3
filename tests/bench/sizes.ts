import { POSTGRES_URL, type Engine } from '../harness/databases';
import { measureScreen } from './measure';

const SIZES = [5, 500];
const MAX_RATIO = 2;

/** Says whether a screen takes the same upstream calls for 500 things as for 5, and at most twice the time. */
export async function compareSizes(
  screen,
  things: string,
  openWith: (engine: Engine, size: number) => Promise<object>,
) {
  for (const engine of POSTGRES_URL ? (['pglite', 'postgres'] as const) : (['pglite'] as const)) {
    const sites = [];
    try {
      for (const size of SIZES) sites.push(await openWith(engine, size));
      const calls = [];
      for (const { client } of sites)
        calls.push((await client.graphql(screen.query, screen.variables)).extensions.upstreamCalls);
      const [few, many] = await measureScreen(screen, sites[0], sites[1]);
      const ratio = many.p50 / few.p50;
      const isMet = ratio <= MAX_RATIO && calls[0] === calls[1];
      console.log(
        `${engine}: ${calls.join(' and ')} upstream calls, medians ${few.p50.toFixed(1)} and ${many.p50.toFixed(1)} ms at ${SIZES.join(' and ')} ${things}. Ratio ${ratio.toFixed(2)}: ${isMet ? 'met' : 'missed'}.`,
      );
    } finally {
      for (const site of sites) await site.close();
    }
  }
}
