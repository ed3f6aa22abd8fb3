import { z } from 'zod';
import { batchRoute } from '../../platform/http/batch';
import { csvExportRoute } from '../../platform/http/csv';
import { byUuid, changedCount, item, noContent, uuid, uuidList } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { companyFields } from '../companies/selection';
import { listRisks } from '../risks/queries';
import { risk, riskListFields } from '../risks/schemas';
import { PERSON_CSV_COLUMNS } from './csv';
import { emailRoutes } from './email-routes';
import { erasePeople } from './erasure';
import { graphRoutes } from './graph-routes';
import { getPerson, getStats, listPeople } from './queries';
import {
  newPerson,
  peopleStats,
  person,
  personFields,
  personListFields,
  personListQuery,
} from './schemas';
import { combinePeople, createPerson, splitPerson, updatePerson } from './service';
import { switchRoutes } from './switch-routes';

const readRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/people',
    summary: 'List people. A search matches the name, the department and the addresses',
    access: 'people:viewAny',
    query: personListQuery,
    response: listOf(person),
    handle: (scope, { query }) => listPeople(scope, query),
  }),
  batchRoute({
    name: 'company-people',
    summary: 'List the people of several companies',
    access: 'people:viewAny',
    query: personListFields,
    result: listOf(person),
    load: (scope, parent, query) => listPeople(scope, { ...query, company_uuid: parent }),
  }),
  route({
    method: 'GET',
    path: '/v1/people/stats',
    summary: 'Count people by identity',
    access: 'people:viewStats',
    query: z.strictObject(companyFields),
    response: item(peopleStats),
    handle: async (scope, { query }) => ({ data: await getStats(scope, query) }),
  }),
  batchRoute({
    name: 'company-people-stats',
    summary: 'Count the people of several companies by identity',
    access: 'people:viewStats',
    query: {},
    result: peopleStats,
    load: (scope, parent) => getStats(scope, { company_uuid: parent }),
  }),
  batchRoute({
    name: 'person-risks',
    summary: 'List the risks of several people',
    access: 'risks:viewAny',
    query: riskListFields,
    result: listOf(risk),
    async load(scope, parent, query) {
      const { company_uuid } = await getPerson(scope, parent);
      return listRisks(scope, { ...query, company_uuid, person_uuid: parent });
    },
  }),
  csvExportRoute({
    path: '/v1/people/csv',
    summary: 'Export the people who match the filters as CSV',
    access: 'people:viewAny',
    fileName: 'people',
    query: personListQuery,
    columns: PERSON_CSV_COLUMNS,
    list: listPeople,
  }),
  route({
    method: 'GET',
    path: '/v1/people/:uuid',
    summary: 'Read a person',
    access: 'people:view',
    params: byUuid,
    response: item(person),
    handle: async (scope, { params }) => ({ data: await getPerson(scope, params.uuid) }),
  }),
];

const writeRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/v1/people',
    summary: 'Add a person. Risks that are on their addresses already become theirs',
    access: 'people:create',
    status: 201,
    body: newPerson,
    response: item(person),
    handle: async (scope, { body }) => ({
      data: await getPerson(scope, await createPerson(scope, body)),
    }),
  }),
  route({
    method: 'PUT',
    path: '/v1/people/:uuid',
    summary: "Change a person's name or department",
    access: 'people:update',
    params: byUuid,
    body: personFields.partial().strict(),
    response: item(person),
    async handle(scope, { params, body }) {
      await updatePerson(scope, params.uuid, body);
      return { data: await getPerson(scope, params.uuid) };
    },
  }),
  route({
    method: 'POST',
    path: '/v1/people/combine',
    summary: 'Make one person of several, with all of their addresses and risks',
    access: 'people:update',
    body: z.object({
      person_uuid: uuid.describe('The one who is kept. Only this one may be a VIP.'),
      uuids: uuidList,
    }),
    response: item(person),
    async handle(scope, { body }) {
      await combinePeople(scope, body.person_uuid, body.uuids);
      return { data: await getPerson(scope, body.person_uuid) };
    },
  }),
  route({
    method: 'POST',
    path: '/v1/people/split',
    summary: "Make a new person of some of one person's addresses, with the risks on them",
    access: 'people:update',
    status: 201,
    body: personFields.extend({ email_uuids: uuidList }),
    response: item(z.object({ original: person, created: person })),
    async handle(scope, { body: { email_uuids: emailUuids, ...fields } }) {
      const { original, created } = await splitPerson(scope, emailUuids, fields);
      return {
        data: {
          original: await getPerson(scope, original),
          created: await getPerson(scope, created),
        },
      };
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/people/:uuid',
    summary: 'Erase a person, with their addresses, risks, events and VIP profile',
    access: 'people:delete',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await erasePeople(scope, [params.uuid]);
      return undefined;
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/people',
    summary: 'Erase several people: all or nothing',
    access: 'people:delete',
    body: z.object({ uuids: uuidList }),
    response: changedCount,
    handle: async (scope, { body }) => ({ data: { count: await erasePeople(scope, body.uuids) } }),
  }),
];

export const peopleRoutes: Route[] = [
  ...readRoutes,
  ...graphRoutes,
  ...switchRoutes,
  ...emailRoutes,
  ...writeRoutes,
];
