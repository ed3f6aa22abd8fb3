import { Button } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { ClearLogsMutation } from '../../__generated__/ClearLogsMutation.graphql';
import { Confirm } from '../../ui/dialogs';
import { announce } from '../../ui/outcome';

const mutation = graphql`
  mutation ClearLogsMutation($input: PluginLogsClearInput!) {
    pluginLogsClear(input: $input) {
      userErrors {
        message
      }
    }
  }
`;

const KINDS = {
  errors: { label: 'Clear errors', noun: 'error logs', status: 'ERROR' },
  all: { label: 'Clear all', noun: 'logs', status: null },
} as const;

export function ClearLogs({
  pluginId,
  kind,
}: {
  pluginId: string;
  kind: keyof typeof KINDS;
}): ReactNode {
  const { label, noun, status } = KINDS[kind];
  const [isAsking, setAsking] = useState(false);
  const { revalidate } = useRevalidator();
  const [commit, isClearing] = useMutation<ClearLogsMutation>(mutation);
  const clear = (): void => {
    commit({
      variables: { input: { id: pluginId, status } },
      ...announce({
        success: status ? 'The error logs have been cleared' : 'The logs have been cleared',
        failure: 'Failed to delete records',
        onSuccess: () => void revalidate(),
      }),
    });
  };
  return (
    <>
      <Button size="sm" variant="outline" loading={isClearing} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Confirm confirmLabel="Clear" onConfirm={clear} onClose={() => setAsking(false)}>
          This deletes this plugin’s {noun} for every company. Its figures stay as they are.
        </Confirm>
      )}
    </>
  );
}
