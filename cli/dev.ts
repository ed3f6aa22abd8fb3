import { parseArgs } from 'node:util';
import { exitCodeOf } from './exit-code';
import { serve } from './serve';

/** What `npm run dev` runs behind Vite, which serves the web app itself. */
function serveBehindVite(): Promise<number> {
  const { values } = parseArgs({ options: { demo: { type: 'boolean' } } });
  return serve({ dev: true, web: false, demo: values.demo });
}

process.exitCode = await exitCodeOf(serveBehindVite, 'Usage: npm run dev [-- --demo]');
