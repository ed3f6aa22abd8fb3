import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useNavigate, useRevalidator } from 'react-router';
import type {
  VectorDrawer_vector$data,
  VectorDrawer_vector$key,
} from '../../__generated__/VectorDrawer_vector.graphql';
import type { VectorDrawerCreateMutation } from '../../__generated__/VectorDrawerCreateMutation.graphql';
import type { VectorDrawerDeleteMutation } from '../../__generated__/VectorDrawerDeleteMutation.graphql';
import type { VectorDrawerUpdateMutation } from '../../__generated__/VectorDrawerUpdateMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { SEVERITIES, type Severity } from '../../ui/badges';
import { SelectField, TextAreaField, TextField } from '../../ui/fields';
import { optionsOf } from '../../ui/options';
import { showingErrorsIn } from '../../ui/Form';
import { FormDrawer } from '../../ui/FormDrawer';
import { announce } from '../../ui/outcome';
import { toastSuccess } from '../../ui/toasts';
import { picked } from './RiskPicker';
import { BLANK_STEP, StepFields, techniquesIn, type StepValues } from './StepFields';

const fragment = graphql`
  fragment VectorDrawer_vector on AttackVector {
    id
    name
    description
    severity
    fix
    company {
      uuid
    }
    steps {
      title
      detail
      isFix
      techniques {
        attackId
      }
      all: risks {
        id
        name
        kind
        assetName
      }
    }
  }
`;

const createMutation = graphql`
  mutation VectorDrawerCreateMutation($input: AttackVectorCreateInput!) {
    attackVectorCreate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const updateMutation = graphql`
  mutation VectorDrawerUpdateMutation($input: AttackVectorUpdateInput!) {
    attackVectorUpdate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const deleteMutation = graphql`
  mutation VectorDrawerDeleteMutation($id: ID!) {
    attackVectorDelete(input: { id: $id }) {
      userErrors {
        message
      }
    }
  }
`;

interface Values {
  name: string;
  description: string;
  severity: Severity;
  fix: string;
  steps: StepValues[];
}

function valuesOf(vector: VectorDrawer_vector$data | null | undefined): Values {
  if (!vector)
    return {
      name: '',
      description: '',
      severity: 'HIGH',
      fix: '',
      steps: [BLANK_STEP, BLANK_STEP],
    };
  const { name, description, severity, fix } = vector;
  const steps = vector.steps.map(({ title, detail, isFix, techniques, all }) => ({
    title,
    detail,
    isFix,
    techniques: techniques.map(({ attackId }) => attackId).join(', '),
    risks: (all ?? []).map(({ id, name, kind, assetName }) =>
      picked({ id, name, kind, assetName }),
    ),
  }));
  return { name, description, severity, fix, steps };
}

interface VectorDrawerProps {
  /** Null to write a new one. */
  vector: VectorDrawer_vector$key | null;
  onClose: () => void;
}

export default function VectorDrawer({ vector: vectorKey, onClose }: VectorDrawerProps): ReactNode {
  const { company, can, path } = useWorkspace();
  const { revalidate } = useRevalidator();
  const navigate = useNavigate();
  const vector = useFragment(fragment, vectorKey);
  const form = useForm({ defaultValues: valuesOf(vector) });
  const [create, isCreating] = useMutation<VectorDrawerCreateMutation>(createMutation);
  const [update, isUpdating] = useMutation<VectorDrawerUpdateMutation>(updateMutation);
  const [commitDelete] = useMutation<VectorDrawerDeleteMutation>(deleteMutation);
  const companyUuid = (vector?.company ?? company)?.uuid ?? '';

  const save = ({ steps, ...values }: Values): void => {
    const fields = {
      ...values,
      steps: steps.map(({ risks, techniques, ...step }) => ({
        ...step,
        techniques: techniquesIn(techniques),
        riskIds: risks.map(({ id }) => id),
      })),
    };
    const callbacks = showingErrorsIn(form, () => {
      toastSuccess('Attack vector saved');
      onClose();
      void revalidate();
    });
    if (vector) update({ variables: { input: { ...fields, id: vector.id } }, ...callbacks });
    else
      create({ variables: { input: { ...fields, companyId: company?.id ?? '' } }, ...callbacks });
  };
  const remove = (id: string): void =>
    void commitDelete({
      variables: { id },
      ...announce({
        success: 'Attack vector removed successfully!',
        failure: 'Failed to delete records',
        onSuccess: () => void navigate(path('attack-vectors', companyUuid)),
      }),
    });
  const deletion =
    vector && can('attackVectors:delete')
      ? {
          question: 'Delete this attack vector? Its risks stay.',
          onDelete: () => remove(vector.id),
        }
      : undefined;
  return (
    <FormDrawer
      title={vector ? 'Update Attack Vector' : 'Create Attack Vector'}
      mode={vector ? 'update' : 'create'}
      form={form}
      isSaving={isCreating || isUpdating}
      onSubmit={save}
      onClose={onClose}
      deletion={deletion}
    >
      <TextField name="name" label="Name" required input={{ maxLength: 255 }} />
      <SelectField name="severity" label="Severity" options={optionsOf(SEVERITIES)} />
      <TextAreaField name="description" label="Description" />
      <TextField name="fix" label="The one fix" required input={{ maxLength: 1000 }} />
      <StepFields companyUuid={companyUuid} />
    </FormDrawer>
  );
}
