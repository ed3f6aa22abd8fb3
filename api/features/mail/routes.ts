import { z } from 'zod';
import { requireStaff } from '../../platform/access/actor';
import { byUuid, item } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { senderOf, serverOf } from '../../platform/mail/smtp';
import { storedSettings } from '../../platform/settings/stored';
import { hostAndPort } from '../assets/hosts';
import { listMails } from './queries';
import { mail, mailListQuery } from './schemas';
import { retryMail } from './service';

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
