import { jobActor } from '../../../platform/access/actor';
import type { Job, JobContext } from '../../../platform/jobs';
import { enabledSources } from '../../sources/use';
import { evidenceGathering, type GatheringData } from '../job-data';
import { findTakedown, lockTakedown, saveTakedown } from '../records';
import type { StoredTakedown } from '../tables';
import { gatherEvidence } from './gather';
import { recordEvidence } from './recording';

/** False once it was deleted or finished, or this run has been stored. */
function awaits(takedown: StoredTakedown | undefined, run: number): takedown is StoredTakedown {
  return takedown?.evidence_run === run && takedown.evidence_gathering_status === null;
}

async function gather(context: JobContext, data: GatheringData): Promise<void> {
  const { transact, settings, signal, log } = context;
  const actor = jobActor(data.companyUuid);
  const { target, sources } = await transact(actor, async (scope) => ({
    target: await findTakedown(scope, data.takedownUuid),
    sources: await enabledSources(scope),
  }));
  if (!awaits(target, data.run)) return;
  const parts = await gatherEvidence(
    {
      settings,
      signal,
      outbound: context.outbound.within({ signal }),
      isRdapOn: sources.has('rdap'),
      onFault: (error) => log.error({ err: error }, 'Gathering evidence met a fault'),
    },
    target,
  );
  await transact(actor, async (scope) => {
    const takedown = await lockTakedown(scope, data.takedownUuid);
    if (awaits(takedown, data.run)) await recordEvidence(scope, takedown, parts);
  });
}

export const evidenceJob: Job<GatheringData> = {
  ...evidenceGathering,
  concurrency: 2,
  deadlineSeconds: 420,
  async run(context, data) {
    try {
      await gather(context, data);
    } catch (error) {
      if (context.isLastAttempt) {
        await context.transact(jobActor(data.companyUuid), async (scope) => {
          const takedown = await lockTakedown(scope, data.takedownUuid);
          if (awaits(takedown, data.run))
            await saveTakedown(scope, takedown, { evidence_gathering_status: 'failed' });
        });
      }
      throw error;
    }
  },
};
