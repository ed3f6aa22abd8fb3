import { connection } from '../../connection';
import { lower, upper } from '../../conversions';
import type { QueryIntegrationsArgs, Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import { orNull } from '../../upstream';
import { companyOf } from '../companies/references';
import { integrationMutations } from './mutations';

function whose(args: Partial<QueryIntegrationsArgs>): {
  company_uuid?: string;
  organisation_uuid?: string;
} {
  return {
    company_uuid: args.companyUuid ?? undefined,
    organisation_uuid: args.organisationUuid ?? undefined,
  };
}

export const integrationResolvers: Resolvers = {
  Query: {
    integrations: (_, args, { api }) =>
      connection(args, whose(args), (query) => orNull(api.get('/v1/integrations', { query }), 403)),
    integrationDeliveries(_, args, { api }) {
      const filter = {
        ...whose(args),
        integration_uuid: args.integrationUuid ?? undefined,
        status: lower(args.status),
      };
      return connection(args, filter, (query) =>
        orNull(api.get('/v1/integration-deliveries', { query }), 403),
      );
    },
  },
  Mutation: integrationMutations,
  Risk: {
    async tickets({ uuid }, _args, { loaders }) {
      const tickets = await loaders.forParent('/v1/batches/risk-tickets', uuid, {});
      return tickets && tickets.map((ticket) => ({ ...ticket, closedAt: ticket.closed_at }));
    },
  },
  Integration: {
    id: idOf('Integration'),
    company: companyOf,
    kind: ({ kind }) => upper(kind),
    coversOrganisation: (integration) => integration.organisation_uuid !== null,
    isEnabled: (integration) => integration.enabled,
    jira: ({ jira }) =>
      jira && { ...jira, projectKey: jira.project_key, issueType: jira.issue_type },
    rules: ({ rules }) =>
      rules.map((rule) => ({
        kinds: rule.kinds.map(upper),
        minSeverity: upper(rule.min_severity),
      })),
    lastDeliveryAt: (integration) => integration.last_delivery_at,
    createdAt: (integration) => integration.created_at,
  },
  IntegrationDelivery: {
    id: idOf('IntegrationDelivery'),
    integration: (delivery, _args, { loaders }) =>
      loaders.byUuid('/v1/integrations', delivery.integration_uuid),
    about: (delivery, _args, { loaders }) =>
      loaders.byUuid('/v1/companies', delivery.child_company_uuid),
    kind: ({ topic }) => (topic === 'summary' || topic === 'test' ? null : upper(topic)),
    isTest: ({ topic }) => topic === 'test',
    alertCount: (delivery) => delivery.alerts_count,
    status: ({ status }) => upper(status),
    attempts: ({ attempts }) =>
      attempts.map((attempt) => ({ ...attempt, httpStatus: attempt.http_status })),
    nextAttemptAt: (delivery) => delivery.next_attempt_at,
    createdAt: (delivery) => delivery.created_at,
  },
};
