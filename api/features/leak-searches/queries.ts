import { latestOf } from '../../importers/storable';
import { pastGuards, type Scope } from '../../platform/access/scope';
import type { Settings } from '../../platform/settings/settings';
import { pluginsHiddenFrom } from '../plugins/controls';
import { obstacleTo } from '../scans/service';
import { resultOf } from './outcomes';
import type { LeakCheck } from './plugins';
import type { LeakProvider } from './schemas';
import { standingsOf, type Standing } from './targets';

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

export async function providersOf(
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
