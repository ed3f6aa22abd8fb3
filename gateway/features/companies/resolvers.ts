import { connection } from '../../connection';
import type { Context } from '../../context';
import { lower } from '../../conversions';
import { BadInput } from '../../errors';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import type { WorkspaceModel } from '../../models';
import { payload } from '../../payload';
import { orNull } from '../../upstream';
import { companyListQuery } from './list-query';

const ACCESS_REQUESTS =
  '/v1/organisations/{organisation_uuid}/companies/{company_uuid}/access-requests';

async function membershipOf(
  { api }: Context,
  id: string,
): Promise<[organisation: string, company: string]> {
  const { data } = await api.get('/v1/companies/{uuid}', { uuid: uuidOf('Company', id) });
  if (!data.organisation_uuid) throw new BadInput('id', 'No organisation manages this company.');
  return [data.organisation_uuid, data.uuid];
}

async function findWorkspace(
  context: Context,
  companyUuid?: string | null,
  organisationUuid?: string | null,
): Promise<WorkspaceModel | null> {
  const { loaders } = context;
  if (organisationUuid && !companyUuid) {
    const organisation = await loaders.byUuid('/v1/organisations', organisationUuid);
    const master = await loaders.byUuid('/v1/companies', organisation?.master_company.uuid);
    return organisation && { organisation, company: master };
  }
  const viewer = companyUuid ? undefined : await context.viewer();
  if (viewer?.is_admin) return { company: null, organisation: null };
  const company = await loaders.byUuid('/v1/companies', companyUuid ?? viewer?.company_uuid);
  if (!company || (organisationUuid && company.organisation_uuid !== organisationUuid)) return null;
  return { company, organisation: company.is_master ? company.organisation : null };
}

export const companyResolvers: Resolvers = {
  Query: {
    company: (_, { uuid }, { loaders }) => loaders.byUuid('/v1/companies', uuid),
    companies: (_, args, { api }) =>
      connection(args, companyListQuery(args), (query) => api.get('/v1/companies', { query })),
    workspace: (_, args, context) =>
      findWorkspace(context, args.companyUuid, args.organisationUuid),
  },
  Mutation: {
    companyCreate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const body = {
          name: input.name,
          license: lower(input.tier),
          license_expires_at: input.expiresAt ?? undefined,
          organisation_uuid: uuidOf('Organisation', input.organisationId, 'organisationId'),
          account_manager_uuid: uuidOf(
            'User',
            input.accountManagerId ?? undefined,
            'accountManagerId',
          ),
          is_active: input.isActive ?? undefined,
        };
        return { company: (await context.api.post('/v1/companies', { body })).data };
      }),
    companyUpdate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const body = {
          name: input.name ?? undefined,
          license: lower(input.tier),
          license_expires_at: input.expiresAt,
          account_manager_uuid: uuidOf('User', input.accountManagerId, 'accountManagerId'),
          is_active: input.isActive ?? undefined,
          due_days: input.dueDays ?? undefined,
        };
        const uuid = uuidOf('Company', input.id);
        return { company: (await context.api.put('/v1/companies/{uuid}', { uuid, body })).data };
      }),
    companyDataAccessChange: (_, { input: { id, isGranted } }, context) =>
      payload(context, {}, async () => {
        const call = { uuid: uuidOf('Company', id), body: { granted: isGranted } };
        return { company: (await context.api.put('/v1/companies/{uuid}/data-access', call)).data };
      }),
    dataAccessRequest: (_, { input: { id } }, context) =>
      payload(context, {}, async () => {
        const call = { keys: await membershipOf(context, id) };
        return { company: (await context.api.post(ACCESS_REQUESTS, call)).data };
      }),
    dataAccessRequestAnswer: (_, { input: { id, isGranted } }, context) =>
      payload(context, {}, async () => {
        const path = `${ACCESS_REQUESTS}/${isGranted ? 'accept' : 'decline'}` as const;
        return {
          company: (await context.api.post(path, { keys: await membershipOf(context, id) })).data,
        };
      }),
    companyArchive: (_, { input: { id } }, context) =>
      payload(context, {}, async () => {
        await context.api.delete('/v1/companies/{uuid}', { uuid: uuidOf('Company', id) });
        return { archivedId: id };
      }),
  },
  Workspace: {
    companies({ company, organisation }, args, { api }) {
      if (company && !organisation) return null;
      const filter = {
        ...companyListQuery(args),
        ...(organisation && { organisation_uuid: organisation.uuid }),
      };
      return connection(args, filter, (query) => api.get('/v1/companies', { query }));
    },
  },
  Company: {
    id: idOf('Company'),
    isMaster: (company) => company.is_master,
    licence: (company) => company,
    isActive: (company) => company.is_active,
    isDemo: (company) => company.is_demo,
    hasPendingTerms: (company) => !company.terms_accepted && !company.terms_disabled,
    accountManager: (company, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/users', company.account_manager_uuid), 403),
    hasDataAccess: (company) => company.has_data_access,
    sharesDataWithOrganisation: (company) =>
      company.company_data_access.includes(company.organisation_uuid ?? ''),
    accessRequestedAt: (company) => company.access_requested_at,
    needsAdmin: (company) => company.needs_admin,
    dueDays: (company) => company.due_days,
    latestRiskName: (company) => company.latest_risk,
    latestRiskAt: (company) => company.latest_risk_at,
    createdAt: (company) => company.created_at,
  },
};
