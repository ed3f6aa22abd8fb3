import { connection } from '../../connection';
import type { Context } from '../../context';
import { lowerEach, sortQuery, upper } from '../../conversions';
import type { components, paths } from '../../generated/api';
import type { CompanyTakedownsArgs, Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import { orNull, type QueryOf } from '../../upstream';
import { reachOf } from '../companies/reach';
import { companyOf } from '../companies/references';
import type { TakedownModel } from './models';
import { takedownMutations } from './mutations';

type CaseFile = components['schemas']['TakedownFile'];
type ListQuery = NonNullable<QueryOf<paths['/v1/takedowns']['get']>>;

const SORT_KEYS = { CREATED_AT: 'created_at', UPDATED_AT: 'updated_at', URL: 'url' } as const;
const NO_CASE_FILE: CaseFile = { evidence: [], notices: [], drafts: [], timeline: [] };

function listQuery({ filter, sort }: Partial<CompanyTakedownsArgs>): ListQuery {
  return {
    status: lowerEach(filter?.statuses),
    search: filter?.search ?? undefined,
    updated_since: filter?.updatedSince ?? undefined,
    ...sortQuery(sort ?? { key: 'CREATED_AT', direction: 'ASC' }, SORT_KEYS),
  };
}

async function caseFileOf({ uuid }: TakedownModel, { loaders }: Context): Promise<CaseFile> {
  return (await loaders.forParent('/v1/batches/takedown-files', uuid, {})) ?? NO_CASE_FILE;
}

export const takedownResolvers: Resolvers = {
  Query: {
    takedowns: (_, args, { api }) =>
      connection(args, { ...listQuery(args), ...reachOf(args.filter) }, (query) =>
        api.get('/v1/takedowns', { query }),
      ),

    takedown: (_, { uuid }, { loaders }) => loaders.byUuid('/v1/takedowns', uuid),
  },
  Mutation: takedownMutations,
  Company: {
    takedowns: ({ uuid }, args, { loaders }) =>
      connection(args, listQuery(args), (query) =>
        loaders.forParent('/v1/batches/company-takedowns', uuid, query),
      ),
    async takedownCredits({ uuid }, _args, { loaders }) {
      const path = '/v1/batches/company-takedown-credits';
      const credits = await orNull(loaders.forParent(path, uuid, {}), 403);
      return credits && { ...credits, isLicensed: credits.is_licensed };
    },
  },
  Workspace: {
    takedowns({ company, organisation }, args, { api }) {
      if (company && !organisation) return null;
      const filter = { ...listQuery(args), organisation_uuid: organisation?.uuid };
      return connection(args, filter, (query) => orNull(api.get('/v1/takedowns', { query }), 403));
    },
  },
  Risk: {
    allowsTakedown: (risk) => risk.allows_takedown,
    takedown: (risk, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/takedowns', risk.takedown_uuid), 403),
  },
  Takedown: {
    id: idOf('Takedown'),
    status: (takedown) => upper(takedown.status),
    outcome: (takedown) => takedown.outcome && upper(takedown.outcome),
    outcomeNote: (takedown) => takedown.outcome_note,
    company: companyOf,
    risk: (takedown, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/risks', takedown.risk_uuid), 403),
    type: (takedown, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/risk-types', takedown.risk_type_uuid), 403),
    requester: (takedown, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/users', takedown.requester_uuid), 403),
    additionalInformation: (takedown) => takedown.additional_information,
    liveness: ({ is_live: isLive }) =>
      isLive === null ? 'PENDING' : isLive ? 'ONLINE' : 'OFFLINE',
    livenessNote: (takedown) => takedown.website_note,
    checkedAt: (takedown) => takedown.checked_at,
    isChecking: (takedown) => takedown.is_checking,
    cameBackAt: (takedown) => takedown.came_back_at,
    evidenceStatus: (takedown) => upper(takedown.evidence_gathering_status ?? 'gathering'),
    evidence: async (takedown, _args, context) => (await caseFileOf(takedown, context)).evidence,
    archiveUrl: ({ uuid }) => `/v1/takedowns/${uuid}/archive`,
    contacts: ({ contacts }) => contacts.map((one) => ({ ...one, party: upper(one.party) })),
    attachments: (takedown) => takedown.media,
    notices: async (takedown, _args, context) => (await caseFileOf(takedown, context)).notices,
    async noticeDrafts(takedown, _args, context) {
      const { drafts } = await caseFileOf(takedown, context);
      return drafts.map((draft) => ({ ...draft, party: upper(draft.party) }));
    },
    timeline: async (takedown, _args, context) => (await caseFileOf(takedown, context)).timeline,
    startedAt: (takedown) => takedown.started_at,
    finishedAt: (takedown) => takedown.finished_at,
    createdAt: (takedown) => takedown.created_at,
    updatedAt: (takedown) => takedown.updated_at,
  },
  TakedownEvidence: {
    part: (evidence) => upper(evidence.part),
    outcome: (evidence) => upper(evidence.outcome),
    gatheredAt: (evidence) => evidence.gathered_at,
  },
  TakedownNotice: {
    id: idOf('TakedownNotice'),
    party: (notice) => upper(notice.party),
    sender: (notice, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/users', notice.sender_uuid), 403),
    status: (notice) => upper(notice.status),
    sentAt: (notice) => notice.sent_at,
    createdAt: (notice) => notice.created_at,
  },
  TakedownTimelineEntry: {
    actorName: (entry) => entry.user_name,
    createdAt: (entry) => entry.created_at,
  },
};
