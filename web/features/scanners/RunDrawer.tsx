import { Button, Heading } from '@chakra-ui/react';
import { Square } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { RunDrawer_run$key } from '../../__generated__/RunDrawer_run.graphql';
import type { RunDrawerMutation } from '../../__generated__/RunDrawerMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Facts } from '../../ui/displays';
import { TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { FormDrawer } from '../../ui/FormDrawer';
import { formatDateTime, titleCase } from '../../ui/format';
import { Loading } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { RunTargets } from './RunTargets';
import { isUnderWay, ScanState } from './states';
import { useRuns } from './use-runs';

const fragment = graphql`
  fragment RunDrawer_run on ScannerRun {
    id
    uuid
    name
    reference
    status
    progress
    isScheduled
    nextAt
    createdAt
    finishedAt
    company {
      name
    }
    scanner {
      kind
      name
    }
    schedule {
      frequency
      day
    }
  }
`;

const mutation = graphql`
  mutation RunDrawerMutation($input: ScannerRunReferenceChangeInput!) {
    scannerRunReferenceChange(input: $input) {
      run {
        reference
      }
      userErrors {
        field
        message
      }
    }
  }
`;

export function RunDrawer({
  run: runKey,
  onClose,
}: {
  run: RunDrawer_run$key;
  onClose: () => void;
}): ReactNode {
  const { can } = useWorkspace();
  const run = useFragment(fragment, runKey);
  const { cancel, isBusy } = useRuns();
  const [isEditing, setEditing] = useState(false);
  const form = useForm({ defaultValues: { reference: run.reference } });
  const [commit, isSaving] = useMutation<RunDrawerMutation>(mutation);
  const save = ({ reference }: { reference: string }): void =>
    void commit({
      variables: { input: { id: run.id, reference } },
      ...showingErrorsIn(form, () => {
        toastSuccess('Scan ID updated');
        onClose();
      }),
    });
  const mayEdit = can('checks:update') && run.scanner?.kind !== 'NMAP';
  const { frequency, day } = run.schedule;
  return (
    <FormDrawer
      title={run.name}
      mode={isEditing ? 'update' : 'view'}
      form={form}
      isSaving={isSaving}
      onSubmit={save}
      onClose={onClose}
      onEdit={mayEdit ? () => setEditing(true) : undefined}
    >
      {isEditing && (
        <TextField name="reference" label="Scan ID" required input={{ autoFocus: true }} />
      )}
      <Facts
        facts={[
          ['Scan ID', !isEditing && run.reference],
          ['Company', run.company?.name],
          ['Scanner', run.scanner?.name],
          ['Status', <ScanState scan={run} />],
          [
            'Started',
            `${formatDateTime(run.createdAt)}, ${run.isScheduled ? 'on schedule' : 'by hand'}`,
          ],
          ['Ended', run.finishedAt && formatDateTime(run.finishedAt)],
          ['Schedule', titleCase(frequency) + (day ? `, next on ${day}` : '')],
          ['Next scan', run.nextAt && formatDateTime(run.nextAt)],
        ]}
      />
      {isUnderWay(run) && can('assets:schedule') && (
        <Button
          size="sm"
          variant="outline"
          alignSelf="start"
          disabled={isBusy}
          onClick={() => cancel(run.id)}
        >
          <Square /> Cancel scan
        </Button>
      )}
      <Heading as="h3" size="sm">
        Targets
      </Heading>
      <Loading>
        <RunTargets uuid={run.uuid} isScanning={isUnderWay(run)} />
      </Loading>
    </FormDrawer>
  );
}
