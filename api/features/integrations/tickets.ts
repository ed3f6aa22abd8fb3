import { sql } from 'kysely';
import { jobActor, SYSTEM } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { chunksOf } from '../../platform/chunks';
import type { JobContext } from '../../platform/jobs';
import { now } from '../../platform/time';
import { beginRetest } from '../retests/beginning';
import { isActive } from '../risks/lifecycle';
import { getShownRisk } from '../risks/reading';
import { obstacleTo } from '../scans/service';
import { ISSUES_A_FETCH, JiraClient, type Issue } from './channels/jira-client';
import { openCredentials } from './credentials';
import { silenceOf } from './hearing';
import type { Ticket } from './schemas';
import { failedBy } from './sending';

const POLL_FAILED = 'Its tickets could not be read.';

/** Does nothing if the risk or the integration has been deleted meanwhile. */
export async function keepTicket(
  { db }: Scope,
  integrationUuid: string,
  riskUuid: string,
  { id, key }: Issue,
): Promise<void> {
  await sql`insert into risk_tickets (company_uuid, risk_uuid, integration_uuid, issue_id, key, url)
    select risks.company_uuid, risks.uuid, integrations.uuid, ${id}, ${key},
      (jira ->> 'site') || ${`/browse/${key}`}
    from risks, integrations where risks.uuid = ${riskUuid} and integrations.uuid = ${integrationUuid}
    on conflict (company_uuid, risk_uuid, integration_uuid) do update
      set issue_id = excluded.issue_id, key = excluded.key, url = excluded.url, closed_at = null, note = null
      where risk_tickets.issue_id <> excluded.issue_id`.execute(db);
}

export async function ticketsOf(scope: Scope, riskUuid: string): Promise<Ticket[]> {
  if ((await getShownRisk(scope, riskUuid)).lock_reason) return [];
  return scope.db
    .selectFrom('risk_tickets')
    .select(['key', 'url', 'closed_at', 'note'])
    .where('risk_uuid', '=', riskUuid)
    .orderBy('created_at')
    .execute();
}

/** Says what was done. A closed ticket never resolves a risk: only the retest can. */
async function followClosing(
  scope: Scope,
  companyUuid: string,
  riskUuid: string,
): Promise<string | null> {
  const risk = await scope.db
    .selectFrom('risks')
    .innerJoin('risk_details', 'risk_uuid', 'risks.uuid')
    .select(['status', 'last_check'])
    .where('risks.uuid', '=', riskUuid)
    .executeTakeFirst();
  if (!risk || !isActive(risk.status)) return null;
  if (!risk.last_check) return 'No check watches this risk, so it was not retested.';
  const obstacle = await obstacleTo(scope, companyUuid);
  if (obstacle) return `It was not retested. ${obstacle}`;
  await beginRetest(scope, companyUuid, riskUuid);
  return 'A retest was started.';
}

interface Followed {
  uuid: string;
  company_uuid: string;
  risk_uuid: string;
  issue_id: string;
  closed_at: string | null;
}

async function moveTicket(scope: Scope, ticket: Followed, isDone: boolean): Promise<void> {
  const update = scope.db.updateTable('risk_tickets').where('uuid', '=', ticket.uuid);
  const moved = await update
    .set({ closed_at: isDone ? now() : null, note: null })
    .where('closed_at', isDone ? 'is' : 'is not', null)
    .executeTakeFirst();
  if (!isDone || moved.numUpdatedRows === 0n) return;
  await update
    .set({ note: await followClosing(scope, ticket.company_uuid, ticket.risk_uuid) })
    .execute();
}

function followedBy({ db }: Scope, uuid: string): Promise<Followed[]> {
  return db
    .selectFrom('risk_tickets as tickets')
    .innerJoin('integrations', 'integrations.uuid', 'integration_uuid')
    .innerJoin('risks', 'risks.uuid', 'risk_uuid')
    .select(['tickets.uuid', 'tickets.company_uuid', 'risk_uuid', 'issue_id', 'closed_at'])
    .where('integration_uuid', '=', uuid)
    .where(sql<boolean>`(closed_at is null or risks.status not in ('resolved', 'ignored'))`)
    .where(silenceOf(sql.ref<string>('tickets.company_uuid')), 'is', null)
    .execute();
}

/** Asks Jira which tickets have been closed or reopened, and retests the risk of each closed one. */
export async function followTickets(
  { transact, outbound, signal }: JobContext,
  uuid: string,
): Promise<void> {
  const work = await transact(SYSTEM, async (scope) => {
    const integration = await scope.db
      .selectFrom('integrations')
      .selectAll()
      .where('uuid', '=', uuid)
      .where('enabled', '=', true)
      .executeTakeFirst();
    const tickets = await followedBy(scope, uuid);
    if (!integration?.jira || tickets.length === 0) return undefined;
    const credentials = openCredentials(scope, integration);
    const line = { outbound: outbound.within({ signal }), integrationUuid: uuid, credentials };
    return { jira: new JiraClient(line, integration.jira), tickets };
  });
  if (!work) return;
  try {
    for (const tickets of chunksOf(work.tickets, ISSUES_A_FETCH)) {
      const areDone = await work.jira.areDone(tickets.map((ticket) => ticket.issue_id));
      for (const ticket of tickets) {
        const isDone = areDone.get(ticket.issue_id);
        if (isDone === undefined || isDone === (ticket.closed_at !== null)) continue;
        await transact(jobActor(ticket.company_uuid), (scope) => moveTicket(scope, ticket, isDone));
      }
    }
  } catch (error) {
    const { note, notBefore } = failedBy(error);
    const heldUntil = notBefore ? new Date(notBefore).toISOString() : null;
    await transact(SYSTEM, ({ db }) =>
      db
        .updateTable('integrations')
        .set({
          problem: `${POLL_FAILED} ${note}`,
          busy_until: sql`greatest(busy_until, ${heldUntil})`,
        })
        .where('uuid', '=', uuid)
        .execute(),
    );
    return;
  }
  await transact(SYSTEM, ({ db }) =>
    db
      .updateTable('integrations')
      .set({ problem: null })
      .where('uuid', '=', uuid)
      .where('problem', 'like', `${POLL_FAILED}%`)
      .execute(),
  );
}
