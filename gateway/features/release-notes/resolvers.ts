import { connection } from '../../connection';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { bare, payload, withViewer } from '../../payload';

export const releaseNoteResolvers: Resolvers = {
  Query: {
    releaseNotes: (_, args, { api }) =>
      connection(args, { with_drafts: args.withDrafts ?? undefined }, (query) =>
        api.get('/v1/release-notes', { query }),
      ),
    async releaseNote(_, { uuid }, { api }) {
      const query = { uuids: [uuid], with_drafts: true };
      return (await api.get('/v1/release-notes', { query })).data[0] ?? null;
    },
  },
  Mutation: {
    releaseNoteSave: (_, { input }, context) =>
      payload(context, {}, async () => {
        const uuid = uuidOf('ReleaseNote', input.id);
        const body = { version: input.version, text: input.text, is_draft: input.isDraft };
        const { data } = uuid
          ? await context.api.put('/v1/release-notes/{uuid}', {
              uuid,
              body: { ...body, updated_at: input.updatedAt ?? undefined },
            })
          : await context.api.post('/v1/release-notes', { body });
        return { releaseNote: data, viewer: await context.viewer() };
      }),
    releaseNoteDelete: (_, { input }, context) =>
      bare(context, () =>
        context.api.delete('/v1/release-notes/{uuid}', { uuid: uuidOf('ReleaseNote', input.id) }),
      ),
    releaseNoteMarkRead: (_, { input }, context) =>
      payload(context, {}, async () => {
        const uuid = uuidOf('ReleaseNote', input.id);
        const { data } = await context.api.post('/v1/release-notes/{uuid}/read', { uuid });
        return { releaseNote: data, viewer: await context.viewer() };
      }),
    releaseNoteMarkAllRead: (_, _args, context) =>
      withViewer(context, () => context.api.post('/v1/release-notes/read', {})),
  },
  Viewer: { unreadReleaseNoteCount: (viewer) => viewer.unread_release_notes },
  ReleaseNote: {
    id: idOf('ReleaseNote'),
    isRead: (note) => note.read_by_current_user,
    publishedAt: (note) => note.published_at,
    updatedAt: (note) => note.updated_at,
  },
};
