import { connection } from '../../connection';
import { lowerEach, upper, withoutNulls } from '../../conversions';
import type { paths } from '../../generated/api';
import type { AuditEntryFilter, Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import type { QueryOf } from '../../upstream';
import { reachOf } from '../companies/reach';
import { providerOf } from '../single-sign-on/keys';
import type { AuditEntryModel, LoginAuditModel } from './models';

type Entry = AuditEntryModel | LoginAuditModel;

function trailQuery(
  filter: Omit<AuditEntryFilter, 'events' | 'isByPeople'> | null | undefined,
): Omit<NonNullable<QueryOf<paths['/v1/login-audits']['get']>>, 'outcome'> {
  const { userUuid, from, to, search } = withoutNulls(filter ?? {});
  return { ...reachOf(filter), user_uuid: userUuid, date_from: from, date_to: to, search };
}

const entryFields = {
  companyName: (entry: Entry) => entry.company_name,
  userName: (entry: Entry) => entry.user_name,
  ipAddress: (entry: Entry) => entry.ip_address,
  createdAt: (entry: Entry) => entry.created_at,
};

export const auditResolvers: Resolvers = {
  Query: {
    auditEntries(_, args, { api }) {
      const { events, isByPeople } = withoutNulls(args.filter ?? {});
      const filter = { ...trailQuery(args.filter), event: events, by_people: isByPeople };
      return connection(args, filter, (query) => api.get('/v1/activity-log', { query }));
    },
    auditEventTypes: async (_, args, { api }) =>
      (await api.get('/v1/activity-log/event-types', { query: reachOf(args) })).data,
    loginAudits(_, args, { api }) {
      const outcome = lowerEach(args.filter?.outcomes);
      const filter = { ...trailQuery(args.filter), outcome };
      return connection(args, filter, (query) => api.get('/v1/login-audits', { query }));
    },
  },
  AuditEntry: {
    ...entryFields,
    id: idOf('AuditEntry'),
    subjectCount: (entry) => entry.subject_count,
    impersonatorName: (entry) => entry.impersonator_name,
    isViaToken: (entry) => entry.via_token,
    requestId: (entry) => entry.request_id,
  },
  LoginAudit: {
    ...entryFields,
    id: idOf('LoginAudit'),
    outcome: (entry) => upper(entry.outcome),
    provider: (entry) => providerOf(entry.method),
  },
};
