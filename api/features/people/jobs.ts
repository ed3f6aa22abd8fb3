import { sql } from 'kysely';
import { SYSTEM } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { json } from '../../platform/database/database';
import { groupedBy } from '../../platform/grouping';
import type { Job, JobContext } from '../../platform/jobs';
import { hasFailed } from '../../platform/outbound/failure';
import { askModel } from '../../sources/language-model';
import type { RequestNote } from '../../sources/request-notes';
import { riskTypeNames } from '../risk-types/queries';
import { logRequests } from '../sources/requests';
import { enabledSources, noteOutcome } from '../sources/use';
import { factsForModel } from './summary';
import type { PersonTally } from './tables';

const PEOPLE_A_RUN = 1000;
const QUESTIONS_A_RUN = 25;
/** No question starts after this, which leaves the last one its time before the next run. */
const ASKS_FOR_MS = 150_000;
const MAX_SUMMARY_LENGTH = 600;

const INSTRUCTIONS =
  "You are given the counts of one person's active security risks, by type and severity. " +
  'In at most two plain sentences, say how exposed this person is and what to deal with first. ' +
  'Call them "this person". Use only the facts given, and no markup.';

interface Waiting {
  uuid: string;
  tallies: PersonTally[];
}

/** By the facts that describe them, worst first: people with the same facts share one question. */
async function findWaiting(scope: Scope): Promise<[facts: string, people: Waiting[]][]> {
  if (!(await enabledSources(scope)).has('language_model')) return [];
  const people = await scope.db
    .selectFrom('people')
    .innerJoin('companies', 'companies.uuid', 'people.company_uuid')
    .select(['people.uuid', 'tallies'])
    .where(sql<boolean>`ai_summary is null and tallies @> '[{"is_guarded": false}]'`)
    .where(sql<boolean>`is_active and not is_demo and archived_at is null`)
    .orderBy('score', 'desc')
    .limit(PEOPLE_A_RUN)
    .execute();
  const typeName = await riskTypeNames(scope);
  const groups = groupedBy(people, ({ tallies }) => factsForModel(tallies, typeName));
  return [...groups].slice(0, QUESTIONS_A_RUN);
}

/** A person whose risks changed while the model was writing waits for the next run. */
async function store({ db }: Scope, people: Waiting[], reply: string): Promise<void> {
  const text = reply.replace(/[\s\p{Cc}]+/gu, ' ');
  const summary = text.length > MAX_SUMMARY_LENGTH ? `${text.slice(0, MAX_SUMMARY_LENGTH)}…` : text;
  await sql`update people set ai_summary = ${summary.toWellFormed()}
    from jsonb_populate_recordset(null::people, ${json(people)}) as asked
    where people.uuid = asked.uuid and people.tallies = asked.tallies`.execute(db);
}

async function writeSummaries({ transact, settings, outbound, signal }: JobContext): Promise<void> {
  if (!settings.aiModel) return;
  const stopAt = Date.now() + ASKS_FOR_MS;
  for (const [text, people] of await transact(SYSTEM, findWaiting)) {
    const requests: RequestNote[] = [];
    const onRequest = (note: RequestNote): void => void requests.push(note);
    const access = { outbound: outbound.within({ signal }), settings, onRequest };
    let failure: string | null = null;
    try {
      const reply = await askModel(access, { instructions: INSTRUCTIONS, text });
      await transact(SYSTEM, (scope) => store(scope, people, reply));
    } catch (error) {
      if (!hasFailed(error)) throw error;
      failure = error.message;
    }
    await transact(SYSTEM, async (scope) => {
      await noteOutcome(scope, 'language_model', failure);
      await logRequests(scope, null, requests);
    });
    if (failure !== null || Date.now() > stopAt) return;
  }
}

export const summaryJob: Job = {
  name: 'people-summaries',
  cron: '*/5 * * * *',
  deadlineSeconds: 300,
  parse: () => undefined,
  run: writeSummaries,
};

export const PEOPLE_JOBS: Job[] = [summaryJob];
