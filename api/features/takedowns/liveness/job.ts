import { storableLine } from '../../../importers/storable';
import { jobActor } from '../../../platform/access/actor';
import type { Scope } from '../../../platform/access/scope';
import type { Job } from '../../../platform/jobs';
import { builtInRiskTypes } from '../../risk-types/queries';
import { livenessCheck, type CheckData } from '../job-data';
import { findTakedown, lockTakedown, saveTakedown } from '../records';
import { recordLiveness } from './recording';
import { checkLiveness, type Watched } from './verdict';

async function loadWatched(scope: Scope, uuid: string): Promise<Watched | undefined> {
  const takedown = await findTakedown(scope, uuid);
  if (!takedown?.check_requested_at) return undefined;
  const typeOf = await builtInRiskTypes(scope);
  return { ...takedown, isAboutMail: takedown.risk_type_uuid === typeOf('typo-squatting-mx') };
}

export const livenessJob: Job<CheckData> = {
  ...livenessCheck,
  concurrency: 4,
  deadlineSeconds: 300,
  async run({ transact, settings, outbound, signal }, { companyUuid, takedownUuid }) {
    const actor = jobActor(companyUuid);
    const watched = await transact(actor, (scope) => loadWatched(scope, takedownUuid));
    if (!watched) return;
    const found = await checkLiveness({ outbound: outbound.within({ signal }), settings }, watched);
    // A connection that was cut by a shutdown says nothing about the site.
    signal.throwIfAborted();
    await transact(actor, async (scope) => {
      const takedown = await lockTakedown(scope, takedownUuid);
      if (!takedown) return;
      await recordLiveness(scope, takedown, { ...found, note: storableLine(found.note, 500) });
      await saveTakedown(scope, takedown, { check_requested_at: null, updated_at: undefined });
    });
  },
};
