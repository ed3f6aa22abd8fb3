import { connection } from '../../connection';
import { lower, upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';

export const mailResolvers: Resolvers = {
  Query: {
    mails(_, args, { api }) {
      const filter = { status: lower(args.status), search: args.search ?? undefined };
      return connection(args, filter, (query) => api.get('/v1/mails', { query }));
    },
    async mailDelivery(_, _args, { api }) {
      const { data } = await api.get('/v1/mails/delivery');
      return { ...data, keptForDays: data.kept_for_days };
    },
  },
  Mutation: {
    mailRetry: (_, { input }, context) =>
      payload(context, {}, async () => {
        const uuid = uuidOf('Mail', input.id);
        return { mail: (await context.api.post('/v1/mails/{uuid}/retry', { uuid })).data };
      }),
  },
  Mail: {
    id: idOf('Mail'),
    status: (mail) => upper(mail.status),
    isWithheld: (mail) => mail.is_withheld,
    createdAt: (mail) => mail.created_at,
    sentAt: (mail) => mail.sent_at,
  },
};
