import { connection } from '../../connection';
import { lower, upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { bare, payload } from '../../payload';

const documentAt = ({ id }: { id: string }): { uuid: string } => ({
  uuid: uuidOf('AppDocument', id),
});

export const documentResolvers: Resolvers = {
  Query: {
    publishedDocuments: (_, args, { api }) =>
      connection(args, { search: args.search ?? undefined }, (query) =>
        api.get('/v1/app-document-versions', { query }),
      ),
    appDocuments(_, args, { api }) {
      const filter = {
        search: args.filter?.search ?? undefined,
        app_document_category_uuid: args.filter?.categoryUuid ?? undefined,
      };
      return connection(args, filter, (query) => api.get('/v1/app-documents', { query }));
    },
    appDocument: (_, { uuid }, { loaders }) => loaders.byUuid('/v1/app-documents', uuid),
    appDocumentHistory: (_, args, { api }) =>
      connection(
        args,
        { document_uuid: args.uuid, all_versions: true, sort_by: 'updated_at' },
        (query) => api.get('/v1/app-document-versions', { query }),
      ),
    appDocumentCategories: (_, args, { api }) =>
      connection(args, {}, (query) => api.get('/v1/app-document-categories', { query })),
  },
  Mutation: {
    appDocumentSave: (_, { input }, context) =>
      payload(context, {}, async () => {
        const uuid = uuidOf('AppDocument', input.id);
        const body = {
          name: input.name,
          content: input.content,
          format: 'markdown' as const,
          app_document_category_uuid: uuidOf(
            'AppDocumentCategory',
            input.appDocumentCategoryId,
            'appDocumentCategoryId',
          ),
          is_default: input.isRequired ?? undefined,
          is_draft: input.isDraft ?? false,
        };
        const edited = uuidOf('AppDocumentVersion', input.versionId, 'versionId') ?? undefined;
        const { data } = uuid
          ? await context.api.put('/v1/app-documents/{uuid}', {
              uuid,
              body: { ...body, version_uuid: edited },
            })
          : await context.api.post('/v1/app-documents', {
              body: { ...body, is_default: body.is_default ?? false },
            });
        return { document: data };
      }),
    appDocumentDuplicate: (_, { input }, context) =>
      payload(context, {}, async () => ({
        document: (await context.api.post('/v1/app-documents/{uuid}/duplicate', documentAt(input)))
          .data,
      })),
    appDocumentWithdraw: (_, { input }, context) =>
      payload(context, {}, async () => ({
        document: (await context.api.post('/v1/app-documents/{uuid}/withdraw', documentAt(input)))
          .data,
      })),
    appDocumentDraftDiscard: (_, { input }, context) =>
      bare(context, () => context.api.delete('/v1/app-documents/{uuid}/draft', documentAt(input))),
    appDocumentDelete: (_, { input }, context) =>
      bare(context, () => context.api.delete('/v1/app-documents/{uuid}', documentAt(input))),
    appDocumentCategorySave: (_, { input }, context) =>
      payload(context, {}, async () => {
        const uuid = uuidOf('AppDocumentCategory', input.id);
        const body = { name: input.name, audience: lower(input.audience) };
        const { data } = uuid
          ? await context.api.put('/v1/app-document-categories/{uuid}', { uuid, body })
          : await context.api.post('/v1/app-document-categories', { body });
        return { category: data };
      }),
    appDocumentCategoryDelete: (_, { input }, context) =>
      bare(context, () =>
        context.api.delete('/v1/app-document-categories/{uuid}', {
          uuid: uuidOf('AppDocumentCategory', input.id),
        }),
      ),
  },
  AppDocument: {
    id: idOf('AppDocument'),
    latest: (document) => ({
      ...document,
      uuid: document.version_uuid,
      document_uuid: document.uuid,
    }),
    publishedVersion: (document) => document.published_version,
  },
  AppDocumentVersion: {
    id: idOf('AppDocumentVersion'),
    isMarkdown: (version) => version.format === 'markdown',
    isRequired: (version) => version.is_default,
    status: (version) => upper(version.status),
    authorName: (version) => version.author_name,
    savedAt: (version) => version.updated_at,
  },
  AppDocumentCategory: {
    id: idOf('AppDocumentCategory'),
    audience: (category) => upper(category.audience),
    isLegal: (category) => category.is_legal,
  },
};
