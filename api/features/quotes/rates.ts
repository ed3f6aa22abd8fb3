import { z } from 'zod';
import { requireStaff } from '../../platform/access/actor';
import { pastTenants, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import type { Tables } from '../../platform/database/tables';
import type { InScope } from '../../platform/http/route';
import { hasFailed } from '../../platform/outbound/failure';
import { addMinutes, dayOf, now } from '../../platform/time';
import { askSource, jsonOf, type SourceAccess } from '../../sources/asking';
import type { RequestNote } from '../../sources/request-notes';
import { logRequests } from '../sources/requests';
import { enabledSources, noteOutcome } from '../sources/use';
import { exchangeRate } from './money';
import type { Rate } from './schemas';

const KEPT_MINUTES = 60;
const RETRY_MINUTES = 5;
/** Short, as somebody is waiting for the answer. */
const ANSWER_WITHIN_MS = 5000;

const latest = z.object({
  base: z.literal('USD'),
  date: z.iso.date(),
  // The shortest text for a JSON number is the text that was sent.
  rates: z.object({ GBP: z.number().transform(String).pipe(exchangeRate) }),
});

async function store(
  { db }: Scope,
  row: Omit<Tables['exchange_rates'], 'updated_at'>,
): Promise<void> {
  const values = { ...row, updated_at: now() };
  await db
    .insertInto('exchange_rates')
    .values(values)
    .onConflict((conflict) => conflict.column('source').doUpdateSet(values))
    .execute();
}

/** The source's rate while it is on and answers, and else the one that staff entered. */
export async function currentRate(scope: Scope): Promise<Rate> {
  const rows = await scope.db
    .selectFrom('exchange_rates')
    .selectAll()
    .where('rate', 'is not', null)
    .execute();
  const manual = rows.find(({ source }) => source === 'manual');
  const isLive = (await enabledSources(scope)).has('exchange_rate');
  const chosen = rows.find(({ source }) => isLive && source === 'live') ?? manual;
  return {
    from: 'USD',
    to: 'GBP',
    rate: chosen?.rate ?? null,
    source: chosen?.source ?? null,
    as_of: chosen?.as_of ?? null,
    manual_rate: manual?.rate ?? null,
  };
}

async function isDue(scope: Scope): Promise<boolean> {
  if (!(await enabledSources(scope)).has('exchange_rate')) return false;
  const live = await scope.db
    .selectFrom('exchange_rates')
    .selectAll()
    .where('source', '=', 'live')
    .executeTakeFirst();
  return !live || addMinutes(live.updated_at, live.rate ? KEPT_MINUTES : RETRY_MINUTES) <= now();
}

async function fetchIfDue(inScope: InScope, { outbound, settings }: SourceAccess): Promise<void> {
  if (!(await inScope(isDue))) return;
  const notes: RequestNote[] = [];
  const access = { outbound, settings, onRequest: (note: RequestNote) => void notes.push(note) };
  const outcome = await askSource(access, 'exchange_rate', '/latest?base=USD&symbols=GBP', {
    timeoutMs: ANSWER_WITHIN_MS,
  })
    .then((reply) => jsonOf(reply, latest))
    .then(
      ({ rates, date }) => ({ rate: rates.GBP, as_of: date, failure: null }),
      (error: unknown) => {
        if (!hasFailed(error)) throw error;
        return { rate: null, as_of: null, failure: error.message };
      },
    );
  await inScope((caller) =>
    pastTenants(caller, async (scope) => {
      await store(scope, { source: 'live', rate: outcome.rate, as_of: outcome.as_of });
      await noteOutcome(scope, 'exchange_rate', outcome.failure);
      await logRequests(scope, null, notes);
    }),
  );
}

const refreshes = new WeakMap<SourceAccess['outbound'], Promise<void>>();

/**
 * Asks the source, if it is on and its last answer is an hour old. Callers who come meanwhile wait
 * for the same answer. A failure shows on the sources screen.
 */
export function refreshRate(inScope: InScope, access: SourceAccess): Promise<void> {
  const refresh =
    refreshes.get(access.outbound) ??
    fetchIfDue(inScope, access).finally(() => refreshes.delete(access.outbound));
  refreshes.set(access.outbound, refresh);
  return refresh;
}

export async function setManualRate(scope: Scope, rate: string | null): Promise<void> {
  requireStaff(scope.actor);
  await store(scope, { source: 'manual', rate, as_of: dayOf(now()) });
  await audit(scope, {
    companyUuid: null,
    action: 'exchange_rate.updated',
    subjectUuids: [],
    changes: { rate },
  });
}
