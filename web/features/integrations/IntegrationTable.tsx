import { Badge, Box, Button, HStack, Text } from '@chakra-ui/react';
import { KeyRound, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type {
  IntegrationTable_integrations$data,
  IntegrationTable_integrations$key,
} from '../../__generated__/IntegrationTable_integrations.graphql';
import type { IntegrationTableRotateMutation } from '../../__generated__/IntegrationTableRotateMutation.graphql';
import type { IntegrationTableTestMutation } from '../../__generated__/IntegrationTableTestMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';
import { Time } from '../../ui/displays';
import { IconAction } from '../../ui/IconAction';
import { announce } from '../../ui/outcome';
import { DataTable } from '../../ui/table/DataTable';
import { toastError, toastSuccess } from '../../ui/toasts';
import { IntegrationDrawer } from './IntegrationDrawer';
import { CHANGES, SERVICES, THRESHOLDS } from './services';

const fragment = graphql`
  fragment IntegrationTable_integrations on Integration @relay(plural: true) {
    id
    kind
    name
    host
    isEnabled
    coversOrganisation
    problem
    lastDeliveryAt
    company {
      name
    }
    rules {
      kinds
      minSeverity
    }
    ...IntegrationDrawer_integration
  }
`;

const testMutation = graphql`
  mutation IntegrationTableTestMutation($input: IntegrationTestInput!) {
    integrationTest(input: $input) {
      delivery {
        status
        attempts {
          note
        }
      }
      userErrors {
        field
        message
      }
    }
  }
`;

const rotateMutation = graphql`
  mutation IntegrationTableRotateMutation($input: IntegrationSecretRotateInput!) {
    integrationSecretRotate(input: $input) {
      signingSecret
      userErrors {
        field
        message
      }
    }
  }
`;

type Row = IntegrationTable_integrations$data[number];

function nameOf({ kind, name, host }: Row): ReactNode {
  const { Icon, name: service } = SERVICES[kind];
  return (
    <HStack gap="3">
      <Box color="fg.muted">
        <Icon size={18} />
      </Box>
      <Box minW="0">
        <Text fontWeight="medium" truncate>
          {name}
        </Text>
        <Text color="fg.muted" fontSize="xs" truncate>
          {service} · {host}
        </Text>
      </Box>
    </HStack>
  );
}

function rulesOf({ rules, coversOrganisation, company }: Row): ReactNode {
  const text = rules
    .map(
      ({ kinds, minSeverity }) =>
        `${THRESHOLDS[minSeverity]}: ${kinds.map((kind) => CHANGES[kind].toLowerCase()).join(', ')}`,
    )
    .join('. ');
  return (
    <>
      <Text truncate title={text}>
        {text || 'Nothing: it has no rules'}
      </Text>
      <Text color="fg.muted" fontSize="xs" truncate>
        {coversOrganisation ? `${company?.name} and the members that grant access` : company?.name}
      </Text>
    </>
  );
}

function statusOf({ isEnabled, problem, lastDeliveryAt }: Row): ReactNode {
  const whileOn = problem ? (
    <Badge colorPalette="critical">Failing</Badge>
  ) : (
    <Badge colorPalette="low">On</Badge>
  );
  return (
    <>
      {isEnabled ? whileOn : <Badge colorPalette="unset">Off</Badge>}
      <Text
        color={problem ? 'fg.error' : 'fg.muted'}
        fontSize="xs"
        truncate
        title={problem ?? undefined}
      >
        {problem ??
          (lastDeliveryAt ? (
            <>
              Last sent <Time value={lastDeliveryAt} />
            </>
          ) : (
            'Nothing sent yet'
          ))}
      </Text>
    </>
  );
}

function TestButton({ id, name }: { id: string; name: string }): ReactNode {
  const { revalidate } = useRevalidator();
  const [test, isTesting] = useMutation<IntegrationTableTestMutation>(testMutation);
  const callbacks = announce<IntegrationTableTestMutation['response']>({
    failure: 'The test was not sent',
    onSuccess({ integrationTest: { delivery } }) {
      const note = delivery?.attempts[0]?.note ?? '';
      if (delivery?.status === 'DELIVERED') toastSuccess(`The test passed. ${note}`);
      else toastError('The test failed', note);
      void revalidate();
    },
  });
  return (
    <Button
      size="xs"
      variant="outline"
      aria-label={`Test ${name}`}
      loading={isTesting}
      onClick={() => test({ variables: { input: { id } }, ...callbacks })}
    >
      Test
    </Button>
  );
}

export function IntegrationTable({
  integrations,
  onSecret,
}: {
  integrations: IntegrationTable_integrations$key;
  onSecret: (secret: string | null | undefined) => void;
}): ReactNode {
  const { can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const rows = useFragment(fragment, integrations);
  const [open, setOpen] = useState<{ dialog: 'edit' | 'rotate'; row: Row }>();
  const close = (): void => setOpen(undefined);
  const [rotate] = useMutation<IntegrationTableRotateMutation>(rotateMutation);
  const onRotated = announce<IntegrationTableRotateMutation['response']>({
    failure: 'The secret was not replaced',
    onSuccess: (response) => onSecret(response.integrationSecretRotate.signingSecret),
  });
  const actionsOf = (row: Row): ReactNode => (
    <HStack justify="end">
      {row.kind === 'WEBHOOK' && (
        <IconAction
          size="2xs"
          label={`Replace the signing secret of ${row.name}`}
          onClick={() => setOpen({ dialog: 'rotate', row })}
        >
          <KeyRound />
        </IconAction>
      )}
      <TestButton id={row.id} name={row.name} />
      <IconAction
        size="2xs"
        label={`Edit ${row.name}`}
        onClick={() => setOpen({ dialog: 'edit', row })}
      >
        <Pencil />
      </IconAction>
    </HStack>
  );
  return (
    <>
      <DataTable
        label="Integrations"
        rows={rows}
        columns={[
          { header: 'Integration', cell: nameOf },
          { header: 'Sends', cell: rulesOf },
          { header: 'Status', width: '22%', cell: statusOf },
          can('integrations:update') && {
            header: 'Actions',
            hideHeader: true,
            width: '36',
            cell: actionsOf,
          },
        ]}
      />
      {open?.dialog === 'edit' && (
        <IntegrationDrawer
          kind={open.row.kind}
          integration={open.row}
          onClose={close}
          onSaved={() => {
            close();
            void revalidate();
          }}
        />
      )}
      {open?.dialog === 'rotate' && (
        <Confirm
          confirmLabel="Replace"
          onClose={close}
          onConfirm={() => rotate({ variables: { input: { id: open.row.id } }, ...onRotated })}
        >
          Replace the signing secret? The old one also signs for a day, so that you can change over.
        </Confirm>
      )}
    </>
  );
}
