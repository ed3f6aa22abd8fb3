import { z } from 'zod';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, changedCount, item } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { countUnread, listNotifications, markAllRead, markNotification } from './queries';
import {
  companyEmails,
  emailChoices,
  emailChoicesUpdate,
  notification,
  notificationList,
  notificationListQuery,
  unreadCount,
} from './schemas';
import {
  changeEmailChoices,
  getCompanyEmails,
  getEmailChoices,
  switchCompanyEmails,
} from './settings';

export const notificationRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/notifications',
    summary: "List the caller's notifications, from every company",
    access: 'risks:viewAny',
    query: notificationListQuery,
    response: notificationList,
    async handle(scope, { query }) {
      const { data, meta } = await listNotifications(scope, query);
      return { data, meta: { ...meta, ...(await countUnread(scope)) } };
    },
  }),
  route({
    method: 'GET',
    path: '/v1/notifications/unread-count',
    summary: "Count the caller's unread notifications",
    access: 'risks:viewAny',
    response: item(unreadCount),
    handle: async (scope) => ({ data: await countUnread(scope) }),
  }),
  ...['read', 'unread'].map((state) =>
    route({
      method: 'PUT',
      path: `/v1/notifications/:uuid/${state}`,
      summary: `Mark a notification as ${state}`,
      access: 'risks:viewAny',
      params: byUuid,
      response: item(notification),
      handle: async (scope, { params }) => ({
        data: await markNotification(scope, params.uuid, state === 'read'),
      }),
    }),
  ),
  route({
    method: 'PUT',
    path: '/v1/notifications/read',
    summary: "Mark all of the caller's notifications as read",
    access: 'risks:viewAny',
    response: changedCount,
    handle: async (scope) => ({ data: { count: await markAllRead(scope) } }),
  }),
  route({
    method: 'GET',
    path: '/v1/notifications/settings',
    summary: 'Read when the caller is mailed, by severity',
    access: 'risks:viewAny',
    response: item(emailChoices),
    handle: async (scope) => ({ data: await getEmailChoices(scope) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/notifications/settings',
    summary: 'Choose when the caller is mailed, by severity',
    access: 'risks:viewAny',
    inPerson: true,
    body: emailChoicesUpdate,
    response: item(emailChoices),
    handle: async (scope, { body }) => ({ data: await changeEmailChoices(scope, body) }),
  }),
  route({
    method: 'GET',
    path: '/v1/companies/:uuid/email-notifications',
    summary: "Read whether a company's notifications are mailed",
    access: 'risks:viewAny',
    params: byUuid,
    response: item(companyEmails),
    handle: async (scope, { params }) => ({ data: await getCompanyEmails(scope, params.uuid) }),
  }),
  batchRoute({
    name: 'company-email-notifications',
    summary: "Read whether several companies' notifications are mailed",
    access: 'risks:viewAny',
    query: {},
    result: companyEmails,
    load: getCompanyEmails,
  }),
  route({
    method: 'PUT',
    path: '/v1/companies/:uuid/email-notifications',
    summary: "Enable or disable a company's email notifications. Its own admins only",
    // The handler refuses everyone else, in words that say who can.
    access: 'risks:viewAny',
    inPerson: true,
    params: byUuid,
    body: z.object({ enabled: z.boolean() }),
    response: item(companyEmails),
    handle: async (scope, { params, body }) => ({
      data: await switchCompanyEmails(scope, params.uuid, body.enabled),
    }),
  }),
];
