import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { DeleteMediaButton_media$key } from '../../__generated__/DeleteMediaButton_media.graphql';
import type { DeleteMediaButtonMutation } from '../../__generated__/DeleteMediaButtonMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';
import { IconAction } from '../../ui/IconAction';
import { announce } from '../../ui/outcome';

const fragment = graphql`
  fragment DeleteMediaButton_media on Media {
    id
    fileName
    uploader {
      uuid
    }
  }
`;

const mutation = graphql`
  mutation DeleteMediaButtonMutation($input: MediaDeleteInput!) {
    mediaDelete(input: $input) {
      userErrors {
        message
      }
    }
  }
`;

export function DeleteMediaButton({ media }: { media: DeleteMediaButton_media$key }): ReactNode {
  const { id, fileName, uploader } = useFragment(fragment, media);
  const { can, viewer } = useWorkspace();
  const { revalidate } = useRevalidator();
  const [commit, isDeleting] = useMutation<DeleteMediaButtonMutation>(mutation);
  const [isAsking, setAsking] = useState(false);
  if (!can(uploader?.uuid === viewer.uuid ? 'media:create' : 'media:delete')) return null;
  const remove = (): void =>
    void commit({
      variables: { input: { id } },
      ...announce({
        failure: 'Failed to delete file. Try again',
        onSuccess: () => void revalidate(),
      }),
    });
  return (
    <>
      <IconAction
        size="xs"
        label={`Delete ${fileName}`}
        loading={isDeleting}
        onClick={() => setAsking(true)}
      >
        <Trash2 />
      </IconAction>
      {isAsking && (
        <Confirm confirmLabel="Delete" onConfirm={remove} onClose={() => setAsking(false)}>
          Delete &quot;{fileName}&quot;? This cannot be undone.
        </Confirm>
      )}
    </>
  );
}
