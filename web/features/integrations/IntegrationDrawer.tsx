import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { IntegrationDrawer_integration$key } from '../../__generated__/IntegrationDrawer_integration.graphql';
import type { IntegrationDrawerCreateMutation } from '../../__generated__/IntegrationDrawerCreateMutation.graphql';
import type { IntegrationDrawerDeleteMutation } from '../../__generated__/IntegrationDrawerDeleteMutation.graphql';
import type { IntegrationDrawerUpdateMutation } from '../../__generated__/IntegrationDrawerUpdateMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { TextField, TickField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { FormDrawer } from '../../ui/FormDrawer';
import { announce } from '../../ui/outcome';
import { toastSuccess } from '../../ui/toasts';
import { FIRST_RULE, RuleFields } from './RuleFields';
import { SERVICES, type Kind } from './services';

const fragment = graphql`
  fragment IntegrationDrawer_integration on Integration {
    id
    name
    host
    isEnabled
    jira {
      site
      email
      projectKey
      issueType
    }
    rules {
      kinds
      minSeverity
    }
  }
`;

const createMutation = graphql`
  mutation IntegrationDrawerCreateMutation($input: IntegrationCreateInput!) {
    integrationCreate(input: $input) {
      signingSecret
      userErrors {
        field
        message
      }
    }
  }
`;

const updateMutation = graphql`
  mutation IntegrationDrawerUpdateMutation($input: IntegrationUpdateInput!) {
    integrationUpdate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const deleteMutation = graphql`
  mutation IntegrationDrawerDeleteMutation($input: IntegrationDeleteInput!) {
    integrationDelete(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

interface IntegrationDrawerProps {
  kind: Kind;
  /** Left out for a new one. */
  integration?: IntegrationDrawer_integration$key;
  onClose: () => void;
  onSaved: (signingSecret?: string | null) => void;
}

export function IntegrationDrawer({
  kind,
  integration: key,
  onClose,
  onSaved,
}: IntegrationDrawerProps): ReactNode {
  const { company, viewer, can } = useWorkspace();
  const stored = useFragment(fragment, key);
  const service = SERVICES[kind];
  const isJira = kind === 'JIRA';
  const defaultValues = {
    name: stored?.name ?? service.name,
    url: stored?.jira?.site ?? '',
    email: stored?.jira?.email ?? '',
    apiToken: '',
    projectKey: stored?.jira?.projectKey ?? '',
    issueType: stored?.jira?.issueType ?? 'Task',
    isEnabled: stored?.isEnabled ?? true,
    coversOrganisation: false,
    rules: (stored?.rules ?? [FIRST_RULE]).map(({ kinds, minSeverity }) => ({
      kinds: [...kinds],
      minSeverity,
    })),
  };
  const form = useForm({ defaultValues });
  const [create, isCreating] = useMutation<IntegrationDrawerCreateMutation>(createMutation);
  const [update, isUpdating] = useMutation<IntegrationDrawerUpdateMutation>(updateMutation);
  const [remove] = useMutation<IntegrationDrawerDeleteMutation>(deleteMutation);

  const save = (values: typeof defaultValues): void => {
    const { name, url, isEnabled, rules, coversOrganisation, apiToken, ...project } = values;
    if (rules.some(({ kinds }) => kinds.length === 0))
      return form.setError('root', { message: 'Choose at least one change in each rule.' });
    const shared = {
      name,
      isEnabled,
      rules,
      ...(isJira && { ...project, apiToken: apiToken || null }),
    };
    if (stored) {
      update({
        variables: { input: { ...shared, id: stored.id, url: isJira ? null : url || null } },
        ...showingErrorsIn(form, () => {
          toastSuccess();
          onSaved();
        }),
      });
    } else {
      create({
        variables: { input: { ...shared, kind, url, coversOrganisation, companyId: company?.id } },
        ...showingErrorsIn(
          form,
          ({ integrationCreate }: IntegrationDrawerCreateMutation['response']) => {
            toastSuccess();
            onSaved(integrationCreate.signingSecret);
          },
        ),
      });
    }
  };
  const deletion =
    stored && can('integrations:delete')
      ? {
          question: `Delete "${stored.name}" and its delivery log? Alerts that are still queued will not be sent.`,
          onDelete: () =>
            remove({
              variables: { input: { id: stored.id } },
              ...announce({
                success: 'Integration deleted',
                failure: 'It was not deleted',
                onSuccess: () => onSaved(),
              }),
            }),
        }
      : undefined;
  const mayCover = company?.isMaster && (viewer.isAdmin || can('organisations:updateSettings'));
  return (
    <FormDrawer
      title={stored ? `Edit ${service.name}` : `Add ${service.name}`}
      mode={stored ? 'update' : 'create'}
      form={form}
      isSaving={isCreating || isUpdating}
      onSubmit={save}
      onClose={onClose}
      deletion={deletion}
    >
      <TextField name="name" label="Name" required />
      <TextField
        name="url"
        label={service.urlLabel}
        required={!stored}
        disabled={Boolean(stored?.jira)}
        hint={
          stored && !isJira
            ? `An address at ${stored.host} is stored, and never shown. Leave this empty to keep it.`
            : service.urlHint
        }
      />
      {isJira && (
        <>
          <TextField name="email" label="Account email" required />
          <TextField
            name="apiToken"
            label="API token"
            required={!stored}
            input={{ type: 'password', autoComplete: 'new-password' }}
            hint={
              stored
                ? 'One is stored, and never shown. Leave this empty to keep it.'
                : 'The account must be able to browse the project, create issues and comment.'
            }
          />
          <TextField name="projectKey" label="Project key" required hint="Such as SEC." />
          <TextField name="issueType" label="Issue type" required />
        </>
      )}
      {!stored && mayCover && (
        <TickField
          name="coversOrganisation"
          label="Also send the alerts of every company that grants the organisation access"
        />
      )}
      <TickField name="isEnabled" label="Send alerts" />
      <RuleFields isJira={isJira} />
    </FormDrawer>
  );
}
