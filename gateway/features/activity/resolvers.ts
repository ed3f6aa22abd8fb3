import { connection } from '../../connection';
import { upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import { companyOf } from '../companies/references';

export const activityResolvers: Resolvers = {
  Company: {
    activity: ({ uuid }, args, { loaders }) =>
      connection(args, { hide_informational: args.hideInformational ?? false }, (query) =>
        loaders.forParent('/v1/batches/company-activity', uuid, query),
      ),
  },
  Risk: {
    history: ({ uuid }, args, { loaders }) =>
      connection(args, {}, (query) => loaders.forParent('/v1/batches/risk-activity', uuid, query)),
  },
  Activity: {
    id: idOf('Activity'),
    assetName: (activity) => activity.affectable_name || null,
    severity: (activity) => activity.severity && upper(activity.severity.name),
    risk: (activity, _args, { loaders }) =>
      loaders.byUuid('/v1/risks', activity.type === 'risk' ? activity.subject_uuid : null),
    takedown: (activity, _args, { loaders }) =>
      loaders.byUuid('/v1/takedowns', activity.type === 'takedown' ? activity.subject_uuid : null),
    company: companyOf,
    actorName: (activity) => activity.user_name,
    createdAt: (activity) => activity.created_at,
  },
};
