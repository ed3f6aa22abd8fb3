import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { ProfileDrawer_assessment$key } from '../../../__generated__/ProfileDrawer_assessment.graphql';
import type { ProfileDrawerMutation } from '../../../__generated__/ProfileDrawerMutation.graphql';
import { SelectField, TextField } from '../../../ui/fields';
import { showingErrorsIn } from '../../../ui/Form';
import { FormDrawer } from '../../../ui/FormDrawer';

interface ProfileDrawerProps {
  assessment: ProfileDrawer_assessment$key;
  sectors: string[];
  onClose: () => void;
}

export function ProfileDrawer({ assessment, sectors, onClose }: ProfileDrawerProps): ReactNode {
  const { revalidate } = useRevalidator();
  const known = useFragment(
    graphql`
      fragment ProfileDrawer_assessment on SupplierAssessment {
        id
        domain
        name
        sector
        employeeCount
        location
      }
    `,
    assessment,
  );
  const defaultValues = {
    name: known.name ?? '',
    sector: known.sector ?? '',
    employeeCount: String(known.employeeCount ?? ''),
    location: known.location ?? '',
  };
  const form = useForm({ defaultValues });
  const [commit, isSaving] = useMutation<ProfileDrawerMutation>(graphql`
    mutation ProfileDrawerMutation($input: SupplierAssessmentUpdateInput!) {
      supplierAssessmentUpdate(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const save = ({ name, sector, employeeCount, location }: typeof defaultValues): void =>
    void commit({
      variables: {
        input: {
          assessmentId: known.id,
          name: name.trim() || null,
          sector: sector || null,
          employeeCount: Number(employeeCount) || null,
          location: location.trim() || null,
        },
      },
      ...showingErrorsIn(form, () => {
        onClose();
        void revalidate();
      }),
    });
  return (
    <FormDrawer
      title={known.domain}
      mode="update"
      form={form}
      isSaving={isSaving}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        name="name"
        label="Name"
        hint="Breaches under this name come to you for review."
        input={{ maxLength: 255 }}
      />
      <SelectField
        name="sector"
        label="Sector"
        placeholder="Unknown"
        hint="It chooses the peers for the industry average."
        options={sectors.map((value) => ({ value, label: value }))}
      />
      <TextField
        name="employeeCount"
        label="Employees"
        validate={(text: string) =>
          /^\d{0,7}$/.test(text.trim()) || 'Enter a whole number, without separators.'
        }
        input={{ inputMode: 'numeric' }}
      />
      <TextField name="location" label="Location" input={{ maxLength: 255 }} />
    </FormDrawer>
  );
}
