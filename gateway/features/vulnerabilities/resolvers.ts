import { lower, withoutNulls } from '../../conversions';
import type { Resolvers, VulnerabilityUpdateInput } from '../../generated/resolvers';
import { uuidOf } from '../../ids';
import { payload } from '../../payload';
import { entryBody } from '../risks/entry';

function vulnerabilityBody(
  input: Omit<VulnerabilityUpdateInput, 'id'>,
): ReturnType<typeof entryBody> {
  const { uniqueName, category, isExploitAvailable, typeId } = withoutNulls(input);
  return {
    ...entryBody(input),
    unique_name: uniqueName,
    category,
    exploit_available: isExploitAvailable,
    risk_type_uuid: uuidOf('RiskType', typeId, 'typeId'),
  };
}

export const vulnerabilityResolvers: Resolvers = {
  Mutation: {
    vulnerabilityCreate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const body = {
          ...vulnerabilityBody(input),
          company_uuid: uuidOf('Company', input.companyId ?? undefined, 'companyId'),
          name: input.name,
          unique_name: input.uniqueName,
          status: lower(input.status),
          severity_uuid: lower(input.severity),
        };
        return { risk: (await context.api.post('/v1/vulnerabilities', { body })).data };
      }),
    vulnerabilityUpdate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const call = { uuid: uuidOf('Risk', input.id), body: vulnerabilityBody(input) };
        return { risk: (await context.api.put('/v1/vulnerabilities/{uuid}', call)).data };
      }),
  },
};
