import { HStack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData, useRevalidator } from 'react-router';
import type { DocumentScreenQuery } from '../../__generated__/DocumentScreenQuery.graphql';
import { NOBODY } from '../../app/scope';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { EditorGuard } from '../../ui/EditorGuard';
import { DocumentText } from '../../ui/markdown/DocumentText';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { pageVariables } from '../../ui/table/view';
import { useEditorForm } from '../../ui/use-editor-form';
import { DocumentActions } from './DocumentActions';
import { DocumentForm, type DocumentValues } from './DocumentForm';
import { DocumentHistory } from './DocumentHistory';
import { DOCS, PublicationBadge } from './labels';

const query = graphql`
  query DocumentScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
    $isSaved: Boolean!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    appDocumentCategories(first: 1000) {
      nodes {
        id
        name
        audience
        isLegal
      }
    }
    appDocument(uuid: $uuid) @include(if: $isSaved) {
      id
      publishedVersion
      latest {
        id
        name
        version
        status
        content
        isMarkdown
        isRequired
        category {
          id
        }
      }
    }
    appDocumentHistory(uuid: $uuid, first: $first, page: $page) @include(if: $isSaved) {
      ...DocumentHistory_versions
    }
  }
`;

export const loader = screenLoader<DocumentScreenQuery>(query, ({ url, params }) => ({
  ...pageVariables(url),
  uuid: params.documentUuid ?? NOBODY,
  isSaved: Boolean(params.documentUuid),
}));

function Editor({ data }: { data: DocumentScreenQuery['response'] }): ReactNode {
  const { appDocument: document, appDocumentHistory: history, appDocumentCategories } = data;
  const latest = document?.latest;
  const mayEdit = useWorkspace().can('appDocuments:update') || !document;
  const [leaveFor, setLeaveFor] = useState<string>();
  const opened = {
    name: latest?.name ?? '',
    appDocumentCategoryId: latest?.category?.id ?? '',
    content: latest?.content ?? '',
    isRequired: latest?.isRequired ?? false,
    versionId: latest?.id,
  };
  const form = useEditorForm<DocumentValues>(opened, latest?.id);
  const { isDirty } = form.formState;
  const { revalidate } = useRevalidator();

  const restore = ({ name, content }: Pick<DocumentValues, 'name' | 'content'>): void => {
    form.setValue('name', name, { shouldDirty: true });
    form.setValue('content', content, { shouldDirty: true });
  };
  const leave = (): void => setLeaveFor(DOCS);
  const title = latest?.name ?? 'New document';
  return (
    <Screen
      title={title}
      trail={[{ label: 'Docs', to: DOCS }, { label: title }]}
      description={
        latest && (
          <HStack>
            Version {latest.version} <PublicationBadge status={latest.status} />
          </HStack>
        )
      }
      actions={
        document && (
          <DocumentActions
            id={document.id}
            isPublished={Boolean(document.publishedVersion)}
            hasDraft={document.latest.status === 'DRAFT' && document.latest.version > 1}
            onRemoved={leave}
            onWithdrawn={() => void revalidate()}
          />
        )
      }
    >
      <Panel title={mayEdit ? undefined : 'Text'}>
        {mayEdit ? (
          <DocumentForm
            form={form}
            id={document?.id}
            categories={appDocumentCategories?.nodes ?? []}
            isUnchanged={latest?.status === 'PUBLISHED' && !isDirty}
            wasPlainText={latest?.isMarkdown === false}
            onSaved={leave}
          />
        ) : (
          <DocumentText document={document.latest} />
        )}
      </Panel>
      {history && <DocumentHistory versions={history} onRestore={mayEdit ? restore : undefined} />}
      <EditorGuard isDirty={isDirty} leaveFor={leaveFor} />
    </Screen>
  );
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<DocumentScreenQuery>>();
  const data = usePreloadedQuery<DocumentScreenQuery>(query, queryRef);
  if (queryRef.variables.isSaved && !data.appDocument) return <Navigate to="/404" replace />;
  return <Editor data={data} />;
}
