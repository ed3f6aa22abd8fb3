import { Badge, Button, HStack, Stack, Text } from '@chakra-ui/react';
import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type {
  DeliveryLog_deliveries$data,
  DeliveryLog_deliveries$key,
} from '../../__generated__/DeliveryLog_deliveries.graphql';
import type { DeliveryLogReplayMutation } from '../../__generated__/DeliveryLogReplayMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Modal } from '../../ui/dialogs';
import { Facts, Time } from '../../ui/displays';
import { formatDateTime, formatNumber } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { Empty } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { useReloadWhile } from '../../ui/use-reload';
import { CHANGES } from './services';

const fragment = graphql`
  fragment DeliveryLog_deliveries on IntegrationDeliveryConnection {
    totalCount
    pageInfo {
      currentPage
      lastPage
    }
    nodes {
      id
      uuid
      kind
      isTest
      subject
      alertCount
      status
      nextAttemptAt
      createdAt
      attempts {
        at
        note
      }
      integration {
        name
      }
      about {
        name
      }
    }
  }
`;

const replayMutation = graphql`
  mutation DeliveryLogReplayMutation($input: IntegrationDeliveryReplayInput!) {
    integrationDeliveryReplay(input: $input) {
      delivery {
        status
        nextAttemptAt
      }
      userErrors {
        field
        message
      }
    }
  }
`;

type Row = DeliveryLog_deliveries$data['nodes'][number];

export const DELIVERY_STATUSES = {
  QUEUED: { label: 'Queued', palette: 'informational' },
  DELIVERED: { label: 'Delivered', palette: 'low' },
  FAILED: { label: 'Failed', palette: 'critical' },
  DROPPED: { label: 'Not sent', palette: 'unset' },
};

function titleOf({ kind, isTest, subject, alertCount }: Row): string {
  if (isTest) return 'Test';
  if (!kind) return `Summary of ${formatNumber(alertCount)} alerts`;
  return subject ? `${CHANGES[kind]}: ${subject}` : CHANGES[kind];
}

function statusOf({ status }: Row): ReactNode {
  const { label, palette } = DELIVERY_STATUSES[status];
  return <Badge colorPalette={palette}>{label}</Badge>;
}

function AttemptsDialog({ row, onClose }: { row: Row; onClose: () => void }): ReactNode {
  return (
    <Modal title="Delivery" size="lg" onClose={onClose}>
      <Stack gap="4">
        <Facts
          facts={[
            ['Alert', titleOf(row)],
            ['Company', row.about?.name],
            ['Integration', row.integration?.name],
            ['Status', statusOf(row)],
            ['Next attempt', row.nextAttemptAt && formatDateTime(row.nextAttemptAt)],
            ['Id', `msg_${row.uuid}`],
          ]}
        />
        <Stack as="ol" aria-label="Attempts" gap="2">
          {row.attempts.map(({ at, note }, index) => (
            <Stack as="li" key={index} gap="0" ps="3" borderStartWidth="2px">
              <Text color="fg.muted" fontSize="xs">
                {formatDateTime(at)}
              </Text>
              <Text overflowWrap="anywhere">{note}</Text>
            </Stack>
          ))}
        </Stack>
      </Stack>
    </Modal>
  );
}

export function DeliveryLog({ deliveries }: { deliveries: DeliveryLog_deliveries$key }): ReactNode {
  const { can } = useWorkspace();
  const { nodes: rows, totalCount, pageInfo } = useFragment(fragment, deliveries);
  const [openId, setOpenId] = useState<string>();
  const opened = rows.find(({ id }) => id === openId);
  const [replay, isReplaying] = useMutation<DeliveryLogReplayMutation>(replayMutation);
  useReloadWhile(rows.some(({ status }) => status === 'QUEUED'));
  if (rows.length === 0)
    return (
      <Empty
        icon={<Send />}
        title="No deliveries"
        hint="Recent alerts and tests are listed here."
      />
    );
  const actionsOf = (row: Row): ReactNode => (
    <HStack justify="end">
      {!row.isTest && can('integrations:update') && (
        <Button
          size="2xs"
          variant="outline"
          aria-label={`Replay ${titleOf(row)}`}
          disabled={isReplaying}
          onClick={() =>
            replay({
              variables: { input: { id: row.id } },
              ...announce({ success: 'Queued again', failure: 'It was not replayed' }),
            })
          }
        >
          Replay
        </Button>
      )}
      <Button
        size="2xs"
        variant="outline"
        aria-label={`Details of ${titleOf(row)}`}
        onClick={() => setOpenId(row.id)}
      >
        Details
      </Button>
    </HStack>
  );
  return (
    <>
      <DataTable
        label="Deliveries"
        rows={rows}
        columns={[
          { header: 'Status', width: '28', cell: statusOf },
          {
            header: 'Alert',
            cell: (row) => (
              <>
                <Text fontWeight="medium" truncate>
                  {titleOf(row)}
                </Text>
                <Text color="fg.muted" fontSize="xs" truncate>
                  {row.attempts.at(-1)?.note}
                </Text>
              </>
            ),
          },
          { header: 'Integration', width: '22%', cell: (row) => row.integration?.name },
          { header: 'Attempts', width: '24', isOptional: true, cell: (row) => row.attempts.length },
          { header: 'Queued', width: '36', cell: (row) => <Time value={row.createdAt} /> },
          { header: 'Actions', hideHeader: true, width: '40', cell: actionsOf },
        ]}
      />
      <Pagination totalCount={totalCount} pageInfo={pageInfo} />
      {opened && <AttemptsDialog row={opened} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
