import { z } from 'zod';
import { latestOf } from '../../importers/storable';
import { pastGuards, type Scope } from '../../platform/access/scope';
import { forbidden } from '../../platform/errors';
import { item, storedTime, uuid } from '../../platform/http/fields';
import { transferRoute, type Route } from '../../platform/http/route';
import type { Settings } from '../../platform/settings/settings';
import { requireCompany } from '../companies/selection';
import { pluginsHiddenFrom } from '../plugins/controls';
import { obstacleTo } from '../scans/service';
import { resultOf } from './outcomes';
import { LEAK_CHECKS, type LeakCheck } from './plugins';
import { standingsOf, type Standing } from './targets';

const leakProvider = z
  .object({
    name: z.string().nullable().describe('Null where staff keep it from customers.'),
    check: z.enum(LEAK_CHECKS),
    state: z.enum([
      'not_configured',
      'blocked',
      'nothing_to_search',
      'waiting',
      'failed',
      'partial',
      'complete',
    ]),
    note: z.string().nullable(),
    searched_at: storedTime.nullable(),
  })
  .meta({ id: 'LeakProvider' });
type LeakProvider = z.infer<typeof leakProvider>;

function stateOf(
  standing: Standing,
  obstacle: string | null,
): Pick<LeakProvider, 'state' | 'note'> {
  if (standing.lack) return { state: 'not_configured', note: standing.lack };
  const blocked = standing.controls.obstacle ?? obstacle;
  if (blocked) return { state: 'blocked', note: blocked };
  const { outcome, note } = resultOf(standing);
  if (outcome === 'skipped')
    return { state: 'nothing_to_search', note: 'Verify a domain to have it searched.' };
  const hasBegun = standing.targets.some(({ last }) => last);
  return hasBegun ? { state: outcome, note } : { state: 'waiting', note: null };
}

async function providersOf(
  scope: Scope,
  settings: Settings,
  companyUuid: string,
  check: LeakCheck,
): Promise<LeakProvider[]> {
  const hidden = await pluginsHiddenFrom(scope);
  const obstacle = await obstacleTo(scope, companyUuid);
  const standings = await pastGuards(scope, (past) =>
    standingsOf(past, settings, companyUuid, check),
  );
  return standings.map((standing) => ({
    check,
    name: standing.provider.name,
    ...stateOf(standing, obstacle),
    ...(hidden.has(standing.provider.key) && { name: null, note: null }),
    searched_at: standing.targets
      .map(({ last }) => last?.searched_at ?? null)
      .reduce(latestOf, null),
  }));
}

export const leakSearchRoutes: Route[] = [
  transferRoute({
    method: 'GET',
    path: '/v1/leak-providers',
    summary: 'Say whether each provider of leaks has searched for a company, and if not, why',
    access: 'risks:viewAny',
    query: z.strictObject({ company_uuid: uuid.optional() }),
    response: item(z.object({ providers: z.array(leakProvider) })),
    handle: (inScope, { query, settings }) =>
      inScope(async (scope) => {
        if (scope.actor.isConfined) throw forbidden();
        const companyUuid = await requireCompany(scope, query.company_uuid);
        const providers: LeakProvider[] = [];
        for (const check of LEAK_CHECKS)
          providers.push(...(await providersOf(scope, settings, companyUuid, check)));
        return { data: { providers } };
      }),
  }),
];
