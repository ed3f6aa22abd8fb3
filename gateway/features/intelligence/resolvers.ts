import { lower, withoutNulls } from '../../conversions';
import type { paths } from '../../generated/api';
import type { IntelligenceUpdateInput, Resolvers } from '../../generated/resolvers';
import { uuidOf } from '../../ids';
import { payload } from '../../payload';
import type { BodyOf } from '../../upstream';
import { entryBody } from '../risks/entry';

function intelligenceBody(
  input: Omit<IntelligenceUpdateInput, 'id'>,
): BodyOf<paths['/v1/intelligence/{uuid}']['put']> {
  const { source, data, researcherComment, typeId } = withoutNulls(input);
  return {
    ...entryBody(input),
    source,
    data,
    researcher_comment: researcherComment,
    primary_tag_uuid: uuidOf('RiskType', typeId, 'typeId'),
  };
}

export const intelligenceResolvers: Resolvers = {
  Mutation: {
    intelligenceCreate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const body = {
          ...intelligenceBody(input),
          company_uuid: uuidOf('Company', input.companyId ?? undefined, 'companyId'),
          person_uuid: input.personUuid ?? undefined,
          primary_tag_uuid: uuidOf('RiskType', input.typeId, 'typeId'),
          status: lower(input.status),
          severity_uuid: lower(input.severity),
        };
        return { risk: (await context.api.post('/v1/intelligence', { body })).data };
      }),
    intelligenceUpdate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const call = { uuid: uuidOf('Risk', input.id), body: intelligenceBody(input) };
        return { risk: (await context.api.put('/v1/intelligence/{uuid}', call)).data };
      }),
  },
};
