import { lower, withoutNulls } from '../../conversions';
import type { paths } from '../../generated/api';
import type { IntegrationUpdateInput, MutationResolvers } from '../../generated/resolvers';
import { uuidOf } from '../../ids';
import { payload } from '../../payload';
import type { BodyOf } from '../../upstream';

function changeIn(
  input: Omit<IntegrationUpdateInput, 'id'>,
): BodyOf<paths['/v1/integrations/{uuid}']['put']> {
  const { name, url, email, apiToken, projectKey, issueType, isEnabled, rules } =
    withoutNulls(input);
  return {
    name,
    url,
    email,
    api_token: apiToken,
    project_key: projectKey,
    issue_type: issueType,
    enabled: isEnabled,
    rules: rules?.map(({ kinds, minSeverity }) => ({
      kinds: kinds.map((kind) => lower(kind)),
      min_severity: lower(minSeverity),
    })),
  };
}

export const integrationMutations: MutationResolvers = {
  integrationCreate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const body = {
        ...changeIn(input),
        kind: lower(input.kind),
        name: input.name,
        url: input.url,
        company_uuid: uuidOf('Company', input.companyId ?? undefined, 'companyId'),
        covers_organisation: input.coversOrganisation ?? undefined,
      };
      const reply = await context.api.post('/v1/integrations', { body });
      return { integration: reply.data, signingSecret: reply.signing_secret };
    }),
  integrationUpdate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('Integration', input.id), body: changeIn(input) };
      return { integration: (await context.api.put('/v1/integrations/{uuid}', call)).data };
    }),
  integrationSecretRotate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const uuid = uuidOf('Integration', input.id);
      const reply = await context.api.post('/v1/integrations/{uuid}/signing-secret', { uuid });
      return { integration: reply.data, signingSecret: reply.signing_secret };
    }),
  integrationDelete: (_, { input: { id } }, context) =>
    payload(context, {}, async () => {
      await context.api.delete('/v1/integrations/{uuid}', { uuid: uuidOf('Integration', id) });
      return { deletedId: id };
    }),
  integrationTest: (_, { input }, context) =>
    payload(context, {}, async () => {
      const uuid = uuidOf('Integration', input.id);
      return { delivery: (await context.api.post('/v1/integrations/{uuid}/test', { uuid })).data };
    }),
  integrationDeliveryReplay: (_, { input }, context) =>
    payload(context, {}, async () => {
      const uuid = uuidOf('IntegrationDelivery', input.id);
      const { data } = await context.api.post('/v1/integration-deliveries/{uuid}/replay', { uuid });
      return { delivery: data };
    }),
};
