import { connection } from '../../connection';
import type { Context } from '../../context';
import type { Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import type { RiskTypeModel } from '../../models';

/** The resolver for the `type` of any row that has a risk type. */
export function riskTypeOf(
  row: { risk_type_uuid: string },
  _args: unknown,
  { loaders }: Context,
): Promise<RiskTypeModel | null> {
  return loaders.byUuid('/v1/risk-types', row.risk_type_uuid);
}

export const riskTypeResolvers: Resolvers = {
  Query: {
    riskType: (_, { uuid }, { loaders }) => loaders.byUuid('/v1/risk-types', uuid),
    riskTypes: (_, args, { api }) =>
      connection(args, {}, (query) => api.get('/v1/risk-types', { query })),
  },
  RiskType: { id: idOf('RiskType') },
};
