import { hasFailed } from '../platform/outbound/failure';
import type { Check } from './engine/check';
import { absentIfClosed } from './ports/endpoints';
import { isOnVendorsServer } from './web/vendors';
import { pathVerdicts, probePath, withoutBlanketRefusals, type Probe } from './web/path-probe';
import { SOUGHT_PATHS } from './web/sought-paths';

const RULES = [...new Set(SOUGHT_PATHS.map(({ rule }) => rule))];
/** A site that has failed this often is left alone. */
const MAX_FAILURES = 2;

export const hiddenPaths: Check = {
  key: 'hidden-paths',
  name: 'Exposed files and tools',
  description:
    'Asks each web application for its .git folder, .env files, backups and well-known administration tools. It reads only the start of each, and keeps no secret.',
  category: 'Risks',
  mode: 'active',
  watches: ['web_application'],
  produces: [],
  rules: RULES,
  deadlineSeconds: 120,
  async run({ value, host }, context) {
    const { outbound } = context;
    if (await isOnVendorsServer(host, context)) return {};
    const probes: Probe[] = [];
    const failures: string[] = [];
    for (const sought of SOUGHT_PATHS) {
      try {
        probes.push(await probePath(outbound, value, sought));
      } catch (error) {
        if (!hasFailed(error)) throw error;
        // A refusal after some answers is a firewall that has had enough, and proves nothing.
        const isFirst = sought === SOUGHT_PATHS[0];
        if (isFirst && hasFailed(error, 'refused', 'forbidden', 'unresolved'))
          return absentIfClosed(error, RULES);
        if (failures.push(error.message) < MAX_FAILURES) continue;
        if (probes.length === 0) throw error;
        break;
      }
    }
    const telling = await withoutBlanketRefusals(outbound, value, probes);
    return {
      verdicts: RULES.flatMap((rule) => pathVerdicts(rule, telling)),
      gap: failures[0] ?? probes.find(({ doubt }) => doubt)?.doubt,
    };
  },
};
