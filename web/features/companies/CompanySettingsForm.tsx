import { Fieldset, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { CompanySettingsForm_company$key } from '../../__generated__/CompanySettingsForm_company.graphql';
import type { CompanySettingsFormMutation } from '../../__generated__/CompanySettingsFormMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { TextField } from '../../ui/fields';
import { Form, SaveBar, showingErrorsIn } from '../../ui/Form';
import { titleCase } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { toastSuccess } from '../../ui/toasts';

type Days<Value> = Record<'exploited' | 'critical' | 'high' | 'medium' | 'low', Value>;

function mapDays<From, To>(
  { exploited, critical, high, medium, low }: Days<From>,
  convert: (days: From) => To,
): Days<To> {
  return {
    exploited: convert(exploited),
    critical: convert(critical),
    high: convert(high),
    medium: convert(medium),
    low: convert(low),
  };
}

function checkDays(text: string): true | string {
  return (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= 3650) || 'From 1 to 3650.';
}

export function CompanySettingsForm({
  company: companyKey,
}: {
  company: CompanySettingsForm_company$key;
}): ReactNode {
  const isReadOnly = !useWorkspace().can('companies:updateSettings');
  const company = useFragment(
    graphql`
      fragment CompanySettingsForm_company on Company {
        id
        name
        dueDays {
          exploited
          critical
          high
          medium
          low
        }
      }
    `,
    companyKey,
  );
  const values = { name: company.name, dueDays: mapDays(company.dueDays, String) };
  const form = useForm({ values });
  const [commit, isSaving] = useMutation<CompanySettingsFormMutation>(graphql`
    mutation CompanySettingsFormMutation($input: CompanyUpdateInput!) {
      companyUpdate(input: $input) {
        company {
          ...CompanySettingsForm_company
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  const save = ({ name, dueDays }: typeof values): void => {
    commit({
      variables: { input: { id: company.id, name, dueDays: mapDays(dueDays, Number) } },
      ...showingErrorsIn(form, () => toastSuccess('Settings updated')),
    });
  };
  return (
    <Panel title="Company">
      <Form form={form} onSubmit={save}>
        <TextField name="name" label="Name" required disabled={isReadOnly} />
        <Fieldset.Root>
          <Fieldset.Legend>Days to fix a risk</Fieldset.Legend>
          <Fieldset.HelperText>
            Counted from its first sighting, or its reopening. After that it is overdue. A change
            applies to the risks that are active now, too.
          </Fieldset.HelperText>
          <SimpleGrid columns={5} gap="3">
            {Object.keys(values.dueDays).map((urgency) => (
              <TextField
                key={urgency}
                name={`dueDays.${urgency}`}
                label={titleCase(urgency)}
                disabled={isReadOnly}
                validate={checkDays}
                input={{ inputMode: 'numeric' }}
              />
            ))}
          </SimpleGrid>
        </Fieldset.Root>
        {!isReadOnly && <SaveBar isModified={form.formState.isDirty} isSaving={isSaving} />}
      </Form>
    </Panel>
  );
}
