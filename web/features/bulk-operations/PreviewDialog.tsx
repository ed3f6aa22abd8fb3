import { Badge, Button, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useMutation } from 'react-relay';
import type {
  BulkChange,
  BulkSelection,
  PreviewDialogMutation,
} from '../../__generated__/PreviewDialogMutation.graphql';
import { Modal } from '../../ui/dialogs';
import { countOf, formatNumber } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { DataTable } from '../../ui/table/DataTable';

export interface Preview {
  selection: BulkSelection;
  change: BulkChange;
  summary: string;
  rows: readonly { name: string; isSkipped: boolean; note: string }[];
}

const mutation = graphql`
  mutation PreviewDialogMutation($selection: BulkSelection!, $change: BulkChange!, $count: Int!) {
    bulkOperationStart(input: { selection: $selection, change: $change, expectedCount: $count }) {
      operation {
        uuid
      }
      userErrors {
        message
      }
    }
  }
`;

export function PreviewDialog({
  preview,
  onStarted,
  onClose,
}: {
  preview: Preview;
  /** Is given the address of the operation's screen. */
  onStarted: (path: string) => void;
  onClose: () => void;
}): ReactNode {
  const { selection, change, summary, rows } = preview;
  const [commit, isStarting] = useMutation<PreviewDialogMutation>(mutation);
  const skipped = rows.filter(({ isSkipped }) => isSkipped).length;
  const companies = countOf(rows.length, 'company', 'companies');
  const start = (): void => {
    commit({
      variables: { selection, change, count: rows.length },
      ...announce<PreviewDialogMutation['response']>({
        failure: 'Failed to update records',
        onRefusal: onClose,
        onSuccess: ({ bulkOperationStart }) =>
          onStarted(`/admin/bulk/${bulkOperationStart.operation?.uuid}`),
      }),
    });
  };
  const footer = (
    <>
      <Button size="sm" variant="outline" onClick={onClose}>
        Cancel
      </Button>
      <Button
        size="sm"
        colorPalette="brand"
        disabled={skipped === rows.length}
        loading={isStarting}
        onClick={start}
      >
        Start for {companies}
      </Button>
    </>
  );
  return (
    <Modal title={summary} size="xl" onClose={onClose} footer={footer}>
      <Stack gap="3" tabIndex={0} outline="none">
        <Text>
          Of {companies}, {formatNumber(rows.length - skipped)} would be changed and{' '}
          {formatNumber(skipped)} skipped. Nothing has been changed yet.
        </Text>
        <Panel flush>
          <DataTable
            label="Preview"
            rows={rows.map((row, index) => ({ ...row, id: String(index) }))}
            columns={[
              { header: 'Company', width: '28%', cell: ({ name }) => name },
              {
                header: 'Plan',
                width: '24',
                cell: ({ isSkipped }) => (
                  <Badge colorPalette={isSkipped ? 'medium' : 'low'} variant="surface">
                    {isSkipped ? 'Skip' : 'Change'}
                  </Badge>
                ),
              },
              { header: 'Detail', cell: ({ note }) => <Text whiteSpace="normal">{note}</Text> },
            ]}
          />
        </Panel>
      </Stack>
    </Modal>
  );
}
