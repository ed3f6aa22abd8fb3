import { lower, upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';

export const demoAccountResolvers: Resolvers = {
  Query: { demoOverview: (_, _args, { loaders }) => loaders.whole('/v1/demo-accounts') },
  Mutation: {
    demoAccountCreate: (_, { input: { name, tier } }, context) =>
      payload(context, {}, async () => {
        const body = { name, license: lower(tier) };
        return (await context.api.post('/v1/demo-accounts', { body })).data;
      }),
    demoAccountPasswordRenew: (_, { input }, context) =>
      payload(context, {}, async () => {
        const uuid = uuidOf('DemoAccount', input.id);
        const { data } = await context.api.post('/v1/demo-accounts/{uuid}/password', { uuid });
        return { logins: data };
      }),
    demoReset: (_, { input }, context) =>
      payload(context, {}, async () => {
        const uuid = uuidOf('DemoAccount', input.id);
        const { data } = await (uuid
          ? context.api.post('/v1/demo-accounts/{uuid}/reset', { uuid })
          : context.api.post('/v1/demo-accounts/reset'));
        return data;
      }),
    demoRemove: (_, { input }, context) =>
      payload(context, {}, async () => {
        const uuid = uuidOf('DemoAccount', input.id);
        const { data } = await (uuid
          ? context.api.delete('/v1/demo-accounts/{uuid}', { uuid })
          : context.api.delete('/v1/demo-accounts'));
        return { task: data };
      }),
    demoSeederRun: (_, _args, context) =>
      payload(context, {}, async () => (await context.api.post('/v1/admin/demo-seeder/run')).data),
  },
  DemoOverview: {
    staffEmails: (overview) => overview.staff_emails,
    latestTask: (overview) => overview.latest_task,
  },
  DemoAccount: {
    id: idOf('DemoAccount'),
    tier: (account) => upper(account.license),
    isArchived: (account) => account.is_archived,
    isStandard: (account) => account.is_standard,
  },
  DemoUpload: {
    fileName: (upload) => upload.file_name,
    companyNames: (upload) => upload.company_names,
  },
  DemoTask: {
    id: idOf('DemoTask'),
    action: (task) => upper(task.action),
    status: (task) => upper(task.status),
  },
};
