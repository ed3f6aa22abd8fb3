import { CHECKS } from '../api/checks/checks';
import { survey } from '../api/checks/engine/survey';
import { reportOf } from '../api/checks/engine/survey-report';
import { readDomain } from '../api/features/scope/domain-input';
import { FREE_SOURCES } from '../api/features/sources/catalogue';
import { indexProviders } from '../api/features/sources/providers';
import { openOutbound } from '../api/platform/outbound/outbound';
import { readSettings } from '../api/platform/settings/settings';
import { readable } from './scan-report';
import { printable } from './terminal';

const EXIT_NO_DOMAIN = 2;
const HOST_LIMIT = 250;

/** Runs the passive checks on a domain, with no database. Progress goes to stderr. */
export async function scan(
  text: string,
  options: { json: boolean; sources: boolean },
): Promise<number> {
  const domain = readDomain(text);
  if ('refusal' in domain) {
    console.error(printable(domain.refusal));
    return EXIT_NO_DOMAIN;
  }
  const settings = readSettings(process.env);
  const { stderr } = process;
  const checks = CHECKS.filter(({ mode }) => mode === 'passive');
  if (!options.json) console.error(`Checking ${domain.value}…`);
  const isLive = !options.json && stderr.isTTY;
  const found = await survey(domain.value, {
    checks,
    settings,
    outbound: openOutbound(settings),
    enabledSources: new Set(options.sources ? FREE_SOURCES : []),
    providers: indexProviders([]),
    hostLimit: HOST_LIMIT,
    signal: new AbortController().signal,
    onFault: (error) => console.error(error),
    onProgress({ finished: { length: done } }, { length: left }) {
      if (isLive)
        stderr.write(`\r\x1b[K${left > 0 ? `${done} of ${done + left} checks done` : ''}`);
    },
  });
  const report = reportOf(found, checks);
  console.log(options.json ? JSON.stringify(report, null, 2) : readable(domain.value, report));
  if (!options.json && !options.sources) {
    console.log(
      '\n--sources also asks crt.sh, RDAP and GitHub, which sends them the domain and its addresses.',
    );
  }
  return 0;
}
