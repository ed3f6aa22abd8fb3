import { connection } from '../../connection';
import { lower, upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload, withViewer } from '../../payload';
import { orNull } from '../../upstream';
import { companyOf } from '../companies/references';

export const notificationResolvers: Resolvers = {
  Viewer: {
    notifications: (_, args, { api }) =>
      connection(args, { unread: args.isUnread ?? undefined }, (query) =>
        api.get('/v1/notifications', { query }),
      ),
    unreadNotificationCount: async (_, _args, { loaders }) =>
      (await orNull(loaders.whole('/v1/notifications/unread-count'), 403))?.unread_count ?? null,
    async notificationSettings(_, _args, { loaders }) {
      const choices = await loaders.whole('/v1/notifications/settings');
      return {
        critical: upper(choices.critical),
        high: upper(choices.high),
        medium: upper(choices.medium),
        low: upper(choices.low),
        informational: upper(choices.informational),
      };
    },
  },
  Company: {
    async emailNotifications({ uuid }, _args, { loaders }) {
      const emails = await loaders.forParent('/v1/batches/company-email-notifications', uuid, {});
      return emails && { isEnabled: emails.enabled, canChange: emails.can_change };
    },
  },
  Mutation: {
    notificationMark: (_, { input: { id, isRead } }, context) =>
      payload(context, {}, async () => {
        const call = { uuid: uuidOf('Notification', id) };
        const { data } = await (isRead
          ? context.api.put('/v1/notifications/{uuid}/read', call)
          : context.api.put('/v1/notifications/{uuid}/unread', call));
        return { notification: data, viewer: await context.viewer() };
      }),
    notificationsMarkAllRead: (_, _args, context) =>
      withViewer(context, () => context.api.put('/v1/notifications/read', {})),
    notificationSettingsChange: (_, { input: { severity, choice } }, context) =>
      withViewer(context, () =>
        context.api.put('/v1/notifications/settings', {
          body: { [lower(severity)]: lower(choice) },
        }),
      ),
    companyEmailNotificationsSwitch: (_, { input: { id, isEnabled } }, context) =>
      payload(context, {}, async () => {
        const call = { uuid: uuidOf('Company', id), body: { enabled: isEnabled } };
        await context.api.put('/v1/companies/{uuid}/email-notifications', call);
        return { company: await context.loaders.byUuid('/v1/companies', call.uuid) };
      }),
  },
  Notification: {
    id: idOf('Notification'),
    kind: ({ kind }) => upper(kind),
    assetName: ({ asset }) => asset,
    severity: ({ severity }) => severity && upper(severity),
    company: companyOf,
    isRead: (notification) => notification.read_at !== null,
    createdAt: (notification) => notification.created_at,
  },
};
