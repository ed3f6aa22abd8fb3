import { can } from '../../platform/access/actor';
import { byUuid, changedCount, item, noContent } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { getNote, listNotes } from './queries';
import { noteCreate, noteListQuery, noteUpdate, releaseNote } from './schemas';
import { createNote, deleteNote, markRead, updateNote } from './service';

export const releaseNoteRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/release-notes',
    summary: 'List release notes, newest first',
    access: 'signedIn',
    query: noteListQuery,
    response: listOf(releaseNote),
    handle: (scope, { query }) => listNotes(scope, query),
  }),
  route({
    method: 'POST',
    path: '/v1/release-notes',
    summary: 'Publish a release note, or save it as a draft. Staff only',
    access: 'releaseNotes:create',
    status: 201,
    body: noteCreate,
    response: item(releaseNote),
    handle: async (scope, { body }) => ({ data: await createNote(scope, body) }),
  }),
  route({
    method: 'GET',
    path: '/v1/release-notes/:uuid',
    summary: 'Read a release note. A draft is only for staff',
    access: 'signedIn',
    params: byUuid,
    response: item(releaseNote),
    async handle(scope, { params }) {
      const withDrafts = scope.actor.isStaff && can(scope.actor, 'releaseNotes:viewAny');
      return { data: await getNote(scope, params.uuid, withDrafts) };
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/release-notes/:uuid',
    summary: 'Change, publish or unpublish a release note. Staff only',
    access: 'releaseNotes:update',
    params: byUuid,
    body: noteUpdate,
    response: item(releaseNote),
    handle: async (scope, { params, body }) => ({
      data: await updateNote(scope, params.uuid, body),
    }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/release-notes/:uuid',
    summary: 'Delete a release note. Staff only',
    access: 'releaseNotes:delete',
    status: 204,
    params: byUuid,
    response: noContent,
    handle: (scope, { params }) => deleteNote(scope, params.uuid).then(() => undefined),
  }),
  route({
    method: 'POST',
    path: '/v1/release-notes/:uuid/read',
    summary: 'Mark a release note as read by you',
    access: 'signedIn',
    inPerson: true,
    params: byUuid,
    response: item(releaseNote),
    async handle(scope, { params }) {
      await markRead(scope, params.uuid);
      return { data: await getNote(scope, params.uuid, false) };
    },
  }),
  route({
    method: 'POST',
    path: '/v1/release-notes/read',
    summary: 'Mark every release note as read by you',
    access: 'signedIn',
    inPerson: true,
    response: changedCount,
    handle: async (scope) => ({ data: { count: await markRead(scope) } }),
  }),
];
