import { sql, type Selectable } from 'kysely';
import { z } from 'zod';
import { requireStaff, SYSTEM, type Actor } from '../../platform/access/actor';
import { holdsAll } from '../../platform/access/permissions';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { ApiError, found } from '../../platform/errors';
import { byUuid, item, storedTime, storedUuid } from '../../platform/http/fields';
import {
  containing,
  listFields,
  listOf,
  mapPage,
  paginate,
  type Page,
} from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { mailSend } from '../../platform/mail/queue';
import { senderOf, serverOf } from '../../platform/mail/smtp';
import { MAIL_STATUSES } from '../../platform/mail/tables';
import { storedSettings } from '../../platform/stored-settings';
import { hostAndPort } from '../assets/hosts';

const mail = z
  .object({
    uuid: storedUuid,
    recipient: z.string(),
    subject: z.string(),
    body: z.string().nullable().describe('Null once sent, and when withheld.'),
    is_withheld: z.boolean().describe('Its link opens an account, so only a superAdmin reads it.'),
    status: z.enum(MAIL_STATUSES).describe('`held`: there was no SMTP_URL to send it through.'),
    attempts: z.number(),
    error: z.string().nullable().describe('Why the last attempt failed.'),
    created_at: storedTime,
    sent_at: storedTime.nullable(),
  })
  .meta({ id: 'Mail' });
type Mail = z.infer<typeof mail>;

const mailListQuery = z.strictObject({
  ...listFields('created_at', 'recipient'),
  status: z.enum(MAIL_STATUSES).optional(),
});

/** Not the attachment, which may be megabytes. */
const LISTED = [
  'uuid',
  'recipient',
  'subject',
  'body',
  'opens_account',
  'status',
  'attempts',
  'error',
  'created_at',
  'sent_at',
] as const;

/** Otherwise staff could ask for a superAdmin's reset link, and read it here. */
function present(
  actor: Actor,
  row: Pick<Selectable<Tables['mails']>, (typeof LISTED)[number]>,
): Mail {
  const isWithheld = row.opens_account && !holdsAll(actor.grants, SYSTEM.grants);
  return {
    ...row,
    body: isWithheld ? null : row.body,
    is_withheld: isWithheld && row.body !== null,
  };
}

async function listMails(
  { db, actor }: Scope,
  query: z.infer<typeof mailListQuery>,
): Promise<Page<Mail>> {
  requireStaff(actor);
  let rows = db.selectFrom('mails').select(LISTED);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.status) rows = rows.where('status', '=', query.status);
  if (query.search) {
    rows = rows.where(sql`recipient || ' ' || subject`, 'ilike', containing(query.search));
  }
  const sorts = { created_at: [sql`created_at`], recipient: [sql`recipient`] };
  return mapPage(await paginate(db, rows, query, { sorts }), (row) => present(actor, row));
}

async function retryMail(scope: Scope, uuid: string): Promise<Mail> {
  const { db, actor } = scope;
  requireStaff(actor);
  const rows = db.selectFrom('mails').selectAll().where('uuid', '=', uuid).forUpdate();
  const stored = found(await rows.executeTakeFirst(), 'Message');
  if (stored.status === 'sent' || stored.status === 'queued') {
    throw new ApiError(422, 'NOT_RETRYABLE', `This message is already ${stored.status}.`);
  }
  await db.updateTable('mails').set({ status: 'queued' }).where('uuid', '=', uuid).execute();
  await scope.enqueue(mailSend, { uuid });
  await audit(scope, { companyUuid: null, action: 'mail.retried', subjectUuids: [uuid] });
  return present(actor, { ...stored, status: 'queued' });
}

export const mailRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/mails',
    summary: 'List the outbox. Staff only',
    access: 'settings:update',
    query: mailListQuery,
    response: listOf(mail),
    handle: (scope, { query }) => listMails(scope, query),
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/mails/delivery',
    summary: 'Read how mail is sent. Staff only',
    access: 'settings:update',
    response: item(
      z.object({
        server: z.string().nullable().describe('Null without SMTP_URL.'),
        sender: z.string(),
        kept_for_days: z.number(),
      }),
    ),
    handle: (inScope, { settings }) =>
      inScope(async ({ db, actor }) => {
        requireStaff(actor);
        const smtp = settings.smtpUrl ? serverOf(settings.smtpUrl) : undefined;
        const server = smtp ? hostAndPort(smtp.host, smtp.port) : null;
        const { mail_days: days } = await storedSettings(db);
        return { data: { server, sender: senderOf(settings), kept_for_days: days } };
      }),
  }),
  route({
    method: 'POST',
    path: '/v1/mails/:uuid/retry',
    summary: 'Queue a failed or held message again. Staff only',
    access: 'settings:update',
    params: byUuid,
    response: item(mail),
    handle: async (scope, { params }) => ({ data: await retryMail(scope, params.uuid) }),
  }),
];
