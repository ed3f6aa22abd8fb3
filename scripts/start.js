import { launchParapet } from './launch.js';
import { runScript } from './script.js';

await runScript(() => launchParapet(['serve', ...process.argv.slice(2)]));
