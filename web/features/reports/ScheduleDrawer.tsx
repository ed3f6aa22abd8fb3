import { HStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { ScheduleDrawerCreateMutation } from '../../__generated__/ScheduleDrawerCreateMutation.graphql';
import type { ScheduleDrawerDeleteMutation } from '../../__generated__/ScheduleDrawerDeleteMutation.graphql';
import type { ScheduleDrawerUpdateMutation } from '../../__generated__/ScheduleDrawerUpdateMutation.graphql';
import type { SchedulesScreenQuery$data } from '../../__generated__/SchedulesScreenQuery.graphql';
import { useWorkspace } from '../../app/workspace';
import { SelectField, TextField, TickField } from '../../ui/fields';
import { optionsOf } from '../../ui/options';
import { showingErrorsIn } from '../../ui/Form';
import { FormDrawer } from '../../ui/FormDrawer';
import { announce } from '../../ui/outcome';
import { toastSuccess } from '../../ui/toasts';
import { TYPE_OPTIONS } from './labels';
import { RecipientsField } from './RecipientsField';
import { dayOptions, FREQUENCIES, zoneOptions } from './recurrence';

export type Schedule = NonNullable<SchedulesScreenQuery$data['reportSchedules']>['nodes'][number];

const creation = graphql`
  mutation ScheduleDrawerCreateMutation($input: ReportScheduleCreateInput!) {
    reportScheduleCreate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const change = graphql`
  mutation ScheduleDrawerUpdateMutation($input: ReportScheduleUpdateInput!) {
    reportScheduleUpdate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const deletion = graphql`
  mutation ScheduleDrawerDeleteMutation($id: ID!) {
    reportScheduleDelete(input: { id: $id }) {
      userErrors {
        message
      }
    }
  }
`;

interface ScheduleDrawerProps {
  /** Left out for a new one. */
  schedule?: Schedule;
  onClose: () => void;
  onSaved: () => void;
}

export function ScheduleDrawer({ schedule, onClose, onSaved }: ScheduleDrawerProps): ReactNode {
  const { company } = useWorkspace();
  const defaultValues = {
    type: schedule?.type ?? 'EXECUTIVE',
    frequency: schedule?.frequency ?? 'MONTHLY',
    day: String(schedule?.day ?? 1),
    time: schedule?.time ?? '08:00',
    timeZone: schedule?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    recipients: [...(schedule?.recipients ?? [])],
    isEnabled: schedule?.isEnabled ?? true,
  };
  const form = useForm({ defaultValues });
  const frequency = useWatch({ control: form.control, name: 'frequency' });
  const [create, isCreating] = useMutation<ScheduleDrawerCreateMutation>(creation);
  const [update, isUpdating] = useMutation<ScheduleDrawerUpdateMutation>(change);
  const [remove] = useMutation<ScheduleDrawerDeleteMutation>(deletion);
  const days = dayOptions(frequency);
  const save = (values: typeof defaultValues): void => {
    // The list shows its first day in place of one that a change of frequency took away.
    const input = { ...values, day: Number(values.day) <= days.length ? Number(values.day) : 1 };
    const callbacks = showingErrorsIn(form, () => {
      toastSuccess();
      onSaved();
    });
    if (schedule) update({ variables: { input: { ...input, id: schedule.id } }, ...callbacks });
    else create({ variables: { input: { ...input, companyId: company?.id } }, ...callbacks });
  };
  return (
    <FormDrawer
      title={schedule ? 'Update Schedule' : 'Create Schedule'}
      mode={schedule ? 'update' : 'create'}
      form={form}
      isSaving={isCreating || isUpdating}
      onSubmit={save}
      onClose={onClose}
      deletion={
        schedule && {
          question: 'Delete this schedule? The reports that it made stay.',
          onDelete: () =>
            remove({
              variables: { id: schedule.id },
              ...announce({ failure: 'The schedule was not deleted', onSuccess: onSaved }),
            }),
        }
      }
    >
      <SelectField name="type" label="Report" options={TYPE_OPTIONS} />
      <HStack align="start" gap="3">
        <SelectField name="frequency" label="Frequency" options={optionsOf(FREQUENCIES)} />
        {frequency !== 'DAILY' && <SelectField name="day" label="Day" options={days} />}
      </HStack>
      <HStack align="start" gap="3">
        <TextField name="time" label="Time" required input={{ type: 'time' }} />
        <SelectField
          name="timeZone"
          label="Time zone"
          options={zoneOptions(defaultValues.timeZone)}
        />
      </HStack>
      <RecipientsField />
      <TickField name="isEnabled" label="Enabled" />
    </FormDrawer>
  );
}
