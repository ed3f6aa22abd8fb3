import { serve } from './serve';

// What `npm run dev` runs behind Vite, which serves the web app itself.
process.exitCode = await serve({ dev: true, web: false, demo: process.argv.includes('--demo') });
