import { createServer } from 'vite';
import { ROOT } from '../../scripts/checkout.js';

const PREFIX = /^(\/organisation\/:organisationUuid)?(\/company\/:companyUuid)?/;

function patternsIn(routes, parent = ''): string[] {
  return routes.flatMap(({ path = '', children }) => {
    const pattern = `${parent}/${path}`.replace(/\/+/g, '/');
    return children ? patternsIn(children, pattern) : [pattern];
  });
}

/** The address of each of the app's routes, such as `/risks/:riskUuid`, read from its own router. */
export async function routePatterns() {
  const vite = await createServer({
    configFile: `${ROOT}vite.config.ts`,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    logLevel: 'error',
  });
  try {
    const { ROUTES } = await vite.ssrLoadModule('/app/routes.tsx');
    const patterns = patternsIn(ROUTES).map(
      (pattern) => pattern.replace(PREFIX, '').replace(/\/$/, '') || '/',
    );
    return [...new Set(patterns)].filter((pattern) => pattern !== '/*');
  } finally {
    await vite.close();
  }
}
