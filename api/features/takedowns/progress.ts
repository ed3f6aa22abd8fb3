import { isDeepStrictEqual } from 'node:util';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { json } from '../../platform/database/database';
import { found, invalid } from '../../platform/errors';
import { now } from '../../platform/time';
import { resolveLinkedRisk } from './linked-risk';
import { recordLiveness } from './liveness/recording';
import { lockTakedown, readOnly, record, saveTakedown } from './records';
import { refuseDuplicate } from './requests';
import type { TakedownUpdate } from './schemas';
import type { StoredTakedown, TakedownOutcome } from './tables';
import { readTarget } from './target';

export const STAFF_ONLY = "Only the provider's staff can advance a takedown.";

const ENDINGS: Record<TakedownOutcome, string> = {
  taken_down: 'Finished: taken down',
  not_removed: 'Finished: not removed',
  withdrawn: 'Finished: withdrawn',
};

async function finish(
  scope: Scope,
  takedown: StoredTakedown,
  input: TakedownUpdate,
): Promise<void> {
  const outcome = input.outcome ?? (takedown.is_live === false ? 'taken_down' : 'not_removed');
  const note = input.outcome_note || null;
  const isDown = outcome === 'taken_down';
  if (isDown && takedown.is_live) {
    const message = 'The site is still online. Check it again, or set it to offline by hand.';
    throw invalid('outcome', message, 'STILL_ONLINE');
  }
  if (isDown) await resolveLinkedRisk(scope, takedown);
  await saveTakedown(scope, takedown, {
    status: 'finished',
    outcome,
    outcome_note: note,
    started_at: takedown.started_at ?? now(),
    finished_at: now(),
    came_back_at: null,
    was_live: isDown ? false : takedown.was_live,
    // A gathering that is under way is dropped, as it would change what is now read-only.
    evidence_gathering_status: takedown.evidence_gathering_status ?? 'skipped',
  });
  await record(scope, takedown, {
    name: 'finished',
    description: ENDINGS[outcome],
    data: { note },
  });
}

export async function moveTo(
  scope: Scope,
  takedown: StoredTakedown,
  status: 'open' | 'started',
): Promise<StoredTakedown> {
  const wasFinished = takedown.status === 'finished';
  if (wasFinished) await refuseDuplicate(scope, takedown);
  if (status === 'open') {
    const notice = await scope.db
      .selectFrom('takedown_notices')
      .select('uuid')
      .where('company_uuid', '=', takedown.company_uuid)
      .where('takedown_uuid', '=', takedown.uuid)
      .executeTakeFirst();
    // An open request can be deleted, and what was sent must stay on record.
    if (notice) throw invalid('status', 'A notice has been written, so it cannot return to Open.');
  }
  const happening =
    status === 'open'
      ? { name: 'returned', description: 'Moved back to open' }
      : { name: 'started', description: wasFinished ? 'Started again' : 'Started' };
  await record(scope, takedown, happening);
  return saveTakedown(scope, takedown, {
    status,
    outcome: null,
    outcome_note: null,
    started_at: status === 'open' ? null : (takedown.started_at ?? now()),
    finished_at: null,
  });
}

/** A field that is sent back as it is changes nothing, and so needs no permission. */
export async function updateTakedown(
  scope: Scope,
  uuid: string,
  input: TakedownUpdate,
): Promise<void> {
  let takedown = found(await lockTakedown(scope, uuid), 'Takedown');
  const stored = takedown;
  const changes = (field: Exclude<keyof TakedownUpdate, 'url'>): boolean =>
    input[field] !== undefined &&
    !isDeepStrictEqual(input[field] === '' ? null : input[field], stored[field]);
  const { status = stored.status } = input;

  if (input.url && readTarget(input.url).url_key !== stored.url_key) {
    throw invalid('url', 'The URL of a takedown cannot be changed. Request another for a new URL.');
  }
  const changesOutcome = changes('outcome') || changes('outcome_note');
  if (changes('status') || changes('is_live') || changes('whois') || changesOutcome) {
    requireStaff(scope.actor, STAFF_ONLY);
  }
  const finishes = status === 'finished' && changes('status');
  const staysFinished = status === 'finished' && !finishes;
  if (staysFinished && (changes('whois') || changesOutcome)) {
    throw readOnly('This takedown is finished, so its WHOIS and outcome are read-only.');
  }
  if (changesOutcome && !finishes && (input.outcome || input.outcome_note)) {
    throw invalid('outcome', 'An outcome is recorded when the takedown is finished.');
  }

  if (changes('is_live')) {
    takedown = await recordLiveness(scope, takedown, {
      isLive: input.is_live ?? null,
      status: 'set_by_hand',
      note: 'Set by hand.',
    });
  }
  if (finishes) await finish(scope, takedown, input);
  else if (status !== 'finished' && changes('status')) await moveTo(scope, takedown, status);
  if (changes('whois')) {
    await saveTakedown(scope, takedown, { whois: input.whois || null });
    await record(scope, takedown, { name: 'updated', description: 'WHOIS edited', isQuiet: true });
  }
  if (input.additional_information && changes('additional_information')) {
    const information = json(input.additional_information);
    await saveTakedown(scope, takedown, { additional_information: information });
    await record(scope, takedown, { name: 'updated', description: 'Notes edited', isQuiet: true });
  }
}
