import { Box, Button, HStack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData } from 'react-router';
import type { NoteEditorScreenDeleteMutation } from '../../__generated__/NoteEditorScreenDeleteMutation.graphql';
import type { NoteEditorScreenQuery } from '../../__generated__/NoteEditorScreenQuery.graphql';
import type { NoteEditorScreenSaveMutation } from '../../__generated__/NoteEditorScreenSaveMutation.graphql';
import { NOBODY } from '../../app/scope';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';
import { EditorGuard } from '../../ui/EditorGuard';
import { TextField } from '../../ui/fields';
import { Form, showingErrorsIn } from '../../ui/Form';
import { Markdown } from '../../ui/markdown/Markdown';
import { MarkdownField } from '../../ui/markdown/MarkdownField';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { toastSuccess } from '../../ui/toasts';
import { useEditorForm } from '../../ui/use-editor-form';
import { PublicationBadge } from '../documents/labels';

const LIST = '/admin/release-notes';

const query = graphql`
  query NoteEditorScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
    $isSaved: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    releaseNote(uuid: $uuid) @include(if: $isSaved) {
      id
      version
      text
      publishedAt
      updatedAt
    }
  }
`;

export const loader = screenLoader<NoteEditorScreenQuery>(query, ({ params }) => ({
  uuid: params.noteUuid ?? NOBODY,
  isSaved: Boolean(params.noteUuid),
}));

function DeleteButton({ id, onDeleted }: { id: string; onDeleted: () => void }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const [commit] = useMutation<NoteEditorScreenDeleteMutation>(graphql`
    mutation NoteEditorScreenDeleteMutation($input: ReleaseNoteInput!) {
      releaseNoteDelete(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const outcome = {
    success: 'Success!',
    failure: 'Could not delete the note',
    onSuccess: onDeleted,
  };
  return (
    <>
      <Button size="sm" variant="outline" onClick={() => setAsking(true)}>
        Delete
      </Button>
      {isAsking && (
        <Confirm
          confirmLabel="Delete"
          onClose={() => setAsking(false)}
          onConfirm={() => commit({ variables: { input: { id } }, ...announce(outcome) })}
        >
          Delete this release note? This cannot be undone.
        </Confirm>
      )}
    </>
  );
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<NoteEditorScreenQuery>>();
  const { releaseNote: note } = usePreloadedQuery<NoteEditorScreenQuery>(query, queryRef);
  const { can } = useWorkspace();
  const [leaveFor, setLeaveFor] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const opened = {
    version: note?.version ?? '',
    text: note?.text ?? '',
    updatedAt: note?.updatedAt,
  };
  const form = useEditorForm<typeof opened>(opened, note?.updatedAt);
  const [commit, isSaving] = useMutation<NoteEditorScreenSaveMutation>(graphql`
    mutation NoteEditorScreenSaveMutation($input: ReleaseNoteSaveInput!) {
      releaseNoteSave(input: $input) {
        viewer {
          unreadReleaseNoteCount
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  if (queryRef.variables.isSaved && !note) return <Navigate to="/404" replace />;

  const onSuccess = (): void => {
    toastSuccess();
    setLeaveFor(LIST);
  };
  const save = (isDraft: boolean): void =>
    void commit({
      variables: { input: { ...form.getValues(), id: note?.id, isDraft } },
      ...showingErrorsIn(form, onSuccess, 'Could not save the note'),
    });
  const isPublished = Boolean(note?.publishedAt);
  const isReadOnly = note && !can('releaseNotes:update');
  const title = note ? `Release ${note.version}` : 'New release note';
  return (
    <Screen
      title={title}
      trail={[{ label: 'Release Notes', to: LIST }, { label: title }]}
      description={note && <PublicationBadge status={isPublished ? 'PUBLISHED' : 'DRAFT'} />}
      actions={
        note &&
        can('releaseNotes:delete') && (
          <DeleteButton id={note.id} onDeleted={() => setLeaveFor(LIST)} />
        )
      }
    >
      {isReadOnly ? (
        <Panel title="Text">
          <Markdown text={note.text} />
        </Panel>
      ) : (
        <Panel>
          <Form form={form} onSubmit={() => (isPublished ? save(false) : setAsking(true))}>
            <Box maxW="56">
              <TextField
                name="version"
                label="Version"
                required
                input={{ placeholder: APP_VERSION }}
              />
            </Box>
            <MarkdownField name="text" label="Text" />
            <HStack>
              <Button type="submit" size="sm" colorPalette="brand" disabled={isSaving}>
                {isPublished ? 'Save' : 'Publish'}
              </Button>
              <Button
                size="sm"
                variant="outline"
                disabled={isSaving}
                onClick={() => void form.handleSubmit(() => save(true))()}
              >
                {isPublished ? 'Unpublish' : 'Save draft'}
              </Button>
            </HStack>
          </Form>
        </Panel>
      )}
      {isAsking && (
        <Confirm
          confirmLabel="Publish"
          onClose={() => setAsking(false)}
          onConfirm={() => save(false)}
        >
          Every user will see that there is a note to read.
        </Confirm>
      )}
      <EditorGuard isDirty={form.formState.isDirty} leaveFor={leaveFor} />
    </Screen>
  );
}
