import { byUuid, item, noContent } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { createForm, deleteForm, getForm, listForms, updateForm } from './forms';
import { formChanges, formCreate, formListQuery, leadForm } from './schemas';

export const formRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/lead-capture-forms',
    summary: 'List lead forms',
    access: 'leadCaptureForms:viewAny',
    query: formListQuery,
    response: listOf(leadForm),
    handle: (scope, { query }) => listForms(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/lead-capture-forms/:uuid',
    summary: 'Read a lead form',
    access: 'leadCaptureForms:view',
    params: byUuid,
    response: item(leadForm),
    handle: async (scope, { params }) => ({ data: await getForm(scope, params.uuid) }),
  }),
  route({
    method: 'POST',
    path: '/v1/lead-capture-forms',
    summary: "Create a lead form, for a partner or the operator's company",
    access: 'leadCaptureForms:create',
    status: 201,
    body: formCreate,
    response: item(leadForm),
    handle: async (scope, { body }) => ({ data: await createForm(scope, body) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/lead-capture-forms/:uuid',
    summary: 'Change a lead form. What is left out stays',
    access: 'leadCaptureForms:update',
    params: byUuid,
    body: formChanges,
    response: item(leadForm),
    handle: async (scope, { params, body }) => ({
      data: await updateForm(scope, params.uuid, body),
    }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/lead-capture-forms/:uuid',
    summary: 'Delete a lead form. Its leads stay',
    access: 'leadCaptureForms:delete',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await deleteForm(scope, params.uuid);
      return undefined;
    },
  }),
];
