import { Flex, Separator, SimpleGrid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { CheckDrawer_check$key } from '../../__generated__/CheckDrawer_check.graphql';
import type { CheckDrawerMutation } from '../../__generated__/CheckDrawerMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Facts } from '../../ui/displays';
import { SelectField, TextAreaField, TextField, TickField } from '../../ui/fields';
import { optionsOf } from '../../ui/options';
import { showingErrorsIn } from '../../ui/Form';
import { FormDrawer } from '../../ui/FormDrawer';
import { toastSuccess } from '../../ui/toasts';
import { CHECK_TYPES } from '../risks/filter';
import { RunStatusLabel, TimeOrNever } from './labels';
import { showingSwitchErrors } from './switch-errors';
import { WholeNumberField } from './WholeNumberField';

const fragment = graphql`
  fragment CheckDrawer_check on Check {
    id
    name
    description
    type
    frequency
    maxTargetsPerRun
    isPro
    isEnabled
    isVisibleToCustomers
    jobClass
    status
    lastCheckedAt
    plugins {
      slug
      name
    }
  }
`;

const mutation = graphql`
  mutation CheckDrawerMutation($input: CheckUpdateInput!) {
    checkUpdate(input: $input) {
      check {
        ...CheckDrawer_check
      }
      userErrors {
        field
        message
      }
    }
  }
`;

const TYPES = optionsOf([...new Set([...CHECK_TYPES, 'DISCOVERY_CHECK'])]);

export function CheckDrawer(props: {
  check: CheckDrawer_check$key;
  onClose: () => void;
}): ReactNode {
  const { onClose } = props;
  const check = useFragment(fragment, props.check);
  const { can } = useWorkspace();
  const [commit, isSaving] = useMutation<CheckDrawerMutation>(mutation);
  const defaultValues = {
    name: check.name,
    description: check.description,
    type: check.type,
    frequency: String(check.frequency),
    maxTargetsPerRun: String(check.maxTargetsPerRun),
    isEnabled: check.isEnabled,
    isPro: check.isPro,
    isVisibleToCustomers: check.isVisibleToCustomers,
  };
  const form = useForm({ defaultValues });
  const save = (values: typeof defaultValues): void => {
    const numbers = {
      frequency: Number(values.frequency),
      maxTargetsPerRun: Number(values.maxTargetsPerRun),
    };
    const onSaved = (): void => {
      toastSuccess('Check updated');
      onClose();
    };
    commit({
      variables: { input: { id: check.id, ...values, ...numbers } },
      ...showingSwitchErrors(showingErrorsIn(form, onSaved, 'Failed to update check')),
    });
  };
  const plugins = check.plugins ?? [];
  return (
    <FormDrawer
      title={check.name}
      mode={can('checks:update') ? 'update' : 'view'}
      form={form}
      isSaving={isSaving}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField name="name" label="Name" required input={{ maxLength: 255 }} />
      <TextAreaField name="description" label="Description" required hint="Customers read this." />
      <SelectField name="type" label="Type" options={TYPES} />
      <SimpleGrid columns={2} gap="4">
        <WholeNumberField name="frequency" label="Frequency" max={365} hint="Days between runs." />
        <WholeNumberField
          name="maxTargetsPerRun"
          label="Max targets per run"
          max={1_000_000}
          hint="The least recently checked go first."
        />
      </SimpleGrid>
      <Stack gap="3">
        <TickField name="isEnabled" label="Enabled" />
        <TickField name="isPro" label="Pro: not run on a free licence" />
        <TickField name="isVisibleToCustomers" label="Visible to customers" />
      </Stack>
      <Separator />
      <Facts
        facts={[
          ['Status', <RunStatusLabel status={check.status} />],
          ['Last checked', <TimeOrNever value={check.lastCheckedAt} />],
          ['Run by', check.jobClass],
          [
            'Plugins',
            plugins.length > 0 && (
              <Flex direction="column" align="start" gap="1.5">
                {plugins.map(({ slug, name }) => (
                  <AppLink key={slug} to={`/admin/osint-plugins/${slug}`} color="brand.fg">
                    {name}
                  </AppLink>
                ))}
              </Flex>
            ),
          ],
        ]}
      />
    </FormDrawer>
  );
}
