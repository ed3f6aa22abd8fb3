import { launchParapet } from './launch.js';
import { runScript } from './script.js';

// npm runs a script in the package's root, but a path means what it means where the user stands.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

await runScript(() => launchParapet(process.argv.slice(2)));
