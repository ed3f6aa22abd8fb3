import { Separator, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type {
  PluginSettingsForm_plugin$data,
  PluginSettingsForm_plugin$key,
} from '../../__generated__/PluginSettingsForm_plugin.graphql';
import type { PluginSettingsFormMutation } from '../../__generated__/PluginSettingsFormMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { SelectField, TextAreaField, TickField } from '../../ui/fields';
import { optionsOf } from '../../ui/options';
import { Form, SaveBar, showingErrorsIn } from '../../ui/Form';
import { LeaveGuard } from '../../ui/LeaveGuard';
import { Panel } from '../../ui/Panel';
import { toastSuccess } from '../../ui/toasts';
import { showingSwitchErrors } from '../checks/switch-errors';
import { WholeNumberField } from '../checks/WholeNumberField';

const fragment = graphql`
  fragment PluginSettingsForm_plugin on Plugin {
    id
    description
    isEnabled
    isPro
    isEssential
    schedule {
      frequency
      interval
      followsCheck
    }
    settings {
      key
      type
      label
      hint
      value
      defaultValue
      min
      max
    }
  }
`;

const mutation = graphql`
  mutation PluginSettingsFormMutation($input: PluginUpdateInput!) {
    pluginUpdate(input: $input) {
      plugin {
        ...PluginSettingsForm_plugin
      }
      userErrors {
        field
        message
      }
    }
  }
`;

type Plugin = PluginSettingsForm_plugin$data;

interface Values {
  description: string;
  isEnabled: boolean;
  isPro: boolean;
  /** Empty while it follows its check. */
  frequency: Plugin['schedule']['frequency'] | '';
  interval: string;
  settings: Record<string, string>;
}

const FREQUENCIES = optionsOf(['HOURLY', 'DAILY', 'WEEKLY', 'MONTHLY']);

/** The gateway names a refused field in camel case. */
function fieldOf(key: string): string {
  return key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

function valuesOf({ description, isEnabled, isPro, schedule, settings }: Plugin): Values {
  return {
    description,
    isEnabled,
    isPro,
    frequency: schedule.followsCheck ? '' : schedule.frequency,
    interval: String(schedule.followsCheck ? 1 : schedule.interval),
    settings: Object.fromEntries(
      settings.map(({ key, value }) => [fieldOf(key), value.replaceAll(',', ', ')]),
    ),
  };
}

function SettingField({ setting }: { setting: Plugin['settings'][number] }): ReactNode {
  const { key, type, label, hint, defaultValue, min, max } = setting;
  const name = `settings.${fieldOf(key)}`;
  return type === 'WORDS' ? (
    <TextAreaField
      name={name}
      label={label}
      hint={`${hint} Separate them with commas.`}
      rows={5}
      required
    />
  ) : (
    <WholeNumberField
      name={name}
      label={label}
      hint={`${hint} The default is ${defaultValue}.`}
      min={min}
      max={max}
    />
  );
}

export function PluginSettingsForm(props: { plugin: PluginSettingsForm_plugin$key }): ReactNode {
  const plugin = useFragment(fragment, props.plugin);
  const canEdit = useWorkspace().can('checks:update');
  const { revalidate } = useRevalidator();
  const [commit, isSaving] = useMutation<PluginSettingsFormMutation>(mutation);
  // The page is refreshed every minute, which must not undo what is being typed.
  const form = useForm<Values>({
    values: valuesOf(plugin),
    resetOptions: { keepDirtyValues: true },
  });
  const { isDirty } = form.formState;
  const hasOwnSchedule = useWatch({ control: form.control, name: 'frequency' }) !== '';

  const save = (values: Values): void => {
    const { frequency, interval, settings, ...same } = values;
    const input = {
      id: plugin.id,
      ...same,
      frequency: frequency || null,
      interval: frequency ? Number(interval) : null,
      settings: plugin.settings.map(({ key }) => ({ key, value: settings[fieldOf(key)] ?? '' })),
    };
    const onSaved = (): void => {
      toastSuccess('Settings updated');
      form.reset(values, { keepDirtyValues: false });
      void revalidate();
    };
    commit({
      variables: { input },
      ...showingSwitchErrors(showingErrorsIn(form, onSaved, 'Could not update Settings')),
    });
  };
  return (
    <Panel title="Settings">
      <Form form={form} onSubmit={save}>
        <Stack gap="4" minW="0" asChild>
          <fieldset disabled={!canEdit}>
            <Stack gap="3">
              <TickField
                name="isEnabled"
                label="Enabled"
                disabled={plugin.isEssential || !canEdit}
              />
              <TickField
                name="isPro"
                label="Pro: not run on a free licence"
                disabled={plugin.isEssential || !canEdit}
              />
              {plugin.isEssential && (
                <Text color="fg.muted" fontSize="xs">
                  Every scan needs it, so it always runs.
                </Text>
              )}
            </Stack>
            <TextAreaField name="description" label="Description" rows={4} required />
            <SelectField
              name="frequency"
              label="Frequency"
              placeholder="As its check"
              options={FREQUENCIES}
            />
            {hasOwnSchedule && (
              <WholeNumberField
                name="interval"
                label="Interval"
                max={365}
                hint="For example 2 means every 2 days/weeks etc"
              />
            )}
            <Separator />
            {plugin.settings.map((setting) => (
              <SettingField key={setting.key} setting={setting} />
            ))}
          </fieldset>
        </Stack>
        {canEdit && <SaveBar isModified={isDirty} isSaving={isSaving} />}
      </Form>
      {isDirty && <LeaveGuard title="Are you sure?">Your changes have not been saved.</LeaveGuard>}
    </Panel>
  );
}
