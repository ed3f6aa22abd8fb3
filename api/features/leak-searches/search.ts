import { jobActor, SYSTEM } from '../../platform/access/actor';
import { chunksOf } from '../../platform/chunks';
import type { JobContext } from '../../platform/jobs';
import { hasFailed, OutboundFailure } from '../../platform/outbound/failure';
import { now } from '../../platform/time';
import { hashToken } from '../../platform/tokens';
import { KeyRefused, NotSearchable, type ProviderAccess } from '../../sources/leaks/provider';
import type { RequestNote } from '../../sources/request-notes';
import { FINDINGS_A_STEP, recordLeaks } from '../leaks/record';
import type { PluginRun } from '../plugins/runs';
import { logRequests } from '../sources/requests';
import { noteOutcome } from '../sources/use';
import type { Result } from './outcomes';
import type { Standing, Watched } from './targets';

const READ_DIGESTS_KEPT = 10_000;

function resultAfter(failure: OutboundFailure | undefined): Result {
  if (!failure) return { outcome: 'complete', note: null };
  if (failure instanceof NotSearchable) return { outcome: 'skipped', note: failure.message };
  return { outcome: failure.kind === 'too_large' ? 'partial' : 'failed', note: failure.message };
}

/** Whether asking about another target now would only be refused too. */
export function endsRound(failure: OutboundFailure | undefined): boolean {
  return failure instanceof KeyRefused || hasFailed(failure, 'throttled', 'forbidden', 'refused');
}

/**
 * Asks one provider about one target, and records what it finds and how that went. Given a
 * `refusal` from an earlier target, it asks nothing and fails alike.
 */
export async function searchTarget(
  { transact, settings, outbound, signal }: JobContext,
  companyUuid: string,
  { provider, controls }: Standing,
  target: Watched,
  refusal?: OutboundFailure,
): Promise<{ run: PluginRun; failure: OutboundFailure | undefined }> {
  const actor = jobActor(companyUuid);
  const startedAt = Date.now();
  const deadline = AbortSignal.timeout(Number(controls.settings.deadline_seconds) * 1000);
  const notes: RequestNote[] = [];
  const read = new Set(target.last?.read_digests);
  const salt = target.last?.read_salt ?? target.last?.target_digest ?? target.digest;
  const digestOf = (id: string): string => hashToken(salt + id).slice(0, 16);
  const { max_items: max, requests_a_minute: pace } = controls.settings;
  const access: ProviderAccess = {
    settings,
    outbound: outbound.within({ signal: AbortSignal.any([signal, deadline]) }),
    onRequest: (note) => notes.push(note),
    requestsAMinute: Number(pace),
    items: max ? { max: Number(max), isKnown: (id) => read.has(digestOf(id)) } : undefined,
  };

  let failure = refusal;
  let found = 0;
  try {
    for await (const page of refusal ? [] : provider.search(access, target)) {
      for (const findings of chunksOf(page, FINDINGS_A_STEP)) {
        const origin = {
          companyUuid,
          source: provider.key,
          provider: provider.name,
          seenAt: now(),
        };
        const sightings = await transact(actor, (scope) =>
          recordLeaks(scope, origin, findings, { action: 'risk.checked' }),
        );
        found += sightings.length;
      }
      for (const one of page) if (one.type !== 'credential') read.add(digestOf(one.id));
    }
  } catch (error) {
    signal.throwIfAborted();
    if (hasFailed(error)) failure = error;
    else if (deadline.aborted)
      failure = new OutboundFailure('timeout', `${provider.name} was not done by the deadline.`);
    else throw error;
  }

  const result = resultAfter(failure);
  const search = {
    ...result,
    searched_at: now(),
    read_digests: [...read].slice(-READ_DIGESTS_KEPT),
    read_salt: salt === target.digest ? null : salt,
  };
  const key = { company_uuid: companyUuid, source_key: provider.key, target_digest: target.digest };
  await transact(actor, async (scope) => {
    await scope.db
      .insertInto('leak_searches')
      .values({ ...key, ...search })
      .onConflict((conflict) =>
        conflict.columns(['company_uuid', 'source_key', 'target_digest']).doUpdateSet(search),
      )
      .execute();
    await logRequests(scope, companyUuid, notes);
  });
  const trouble = result.outcome === 'failed' ? result.note : null;
  await transact(SYSTEM, (scope) => noteOutcome(scope, provider.key, trouble));
  const measures = { durationMs: Date.now() - startedAt, found };
  return {
    run: { ...result, ...measures, pluginKey: provider.key, subject: target.shownAs },
    failure,
  };
}
