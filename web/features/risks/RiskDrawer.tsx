import { SegmentGroup } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useNavigate, useParams } from 'react-router';
import type { RiskDrawer_risk$key } from '../../__generated__/RiskDrawer_risk.graphql';
import type { RiskDrawerDeleteMutation } from '../../__generated__/RiskDrawerDeleteMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { optionsOf } from '../../ui/fields';
import { FormDrawer, showingErrorsIn } from '../../ui/Form';
import { announce } from '../../ui/outcome';
import { Loading } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useRiskPaths } from './paths';
import { isScanned, valuesOf, type RiskKind, type RiskValues } from './risk-form';
import { RiskFields } from './RiskFields';
import { useSaveRisk } from './use-save-risk';

const fragment = graphql`
  fragment RiskDrawer_risk on Risk {
    id
    name
    kind
    status
    severity
    sources
    assetName
    company {
      uuid
    }
    asset {
      type
      host {
        type
      }
    }
    type {
      id
    }
    tags {
      id
    }
    details {
      description
      solution
      externalLinks
      uniqueName
      category
      isExploitAvailable
      source
      data
      researcherComment
    }
  }
`;

interface RiskDrawerProps {
  /** Null for a new one. */
  risk: RiskDrawer_risk$key | null;
  initialKind: RiskKind;
  onClose: () => void;
  onSaved: () => void;
}

export default function RiskDrawer({
  risk: riskKey,
  initialKind,
  onClose,
  onSaved,
}: RiskDrawerProps): ReactNode {
  const { can, singleCompany } = useWorkspace();
  const { personUuid } = useParams();
  const paths = useRiskPaths();
  const navigate = useNavigate();
  const risk = useFragment(fragment, riskKey);
  const [kind, setKind] = useState(initialKind);
  const [initial] = useState(() => valuesOf(risk));
  const form = useForm({ defaultValues: initial });
  const [save, isSaving] = useSaveRisk(risk ? { id: risk.id, values: initial } : undefined);
  const [commitDelete] = useMutation<RiskDrawerDeleteMutation>(graphql`
    mutation RiskDrawerDeleteMutation($id: ID!) {
      riskDelete(input: { ids: [$id] }) {
        userErrors {
          message
        }
      }
    }
  `);

  const submit = (values: RiskValues): void => {
    const callbacks = showingErrorsIn(
      form,
      () => {
        toastSuccess(kind === 'INTELLIGENCE' ? 'Intelligence entry saved' : 'Vulnerability saved');
        onClose();
        onSaved();
      },
      kind === 'VULNERABILITY' && !risk ? 'Could not create Vulnerability' : undefined,
    );
    save(kind, values, callbacks);
  };
  const deletion = risk && {
    question: 'Delete this risk, with its comments?',
    onDelete: () =>
      commitDelete({
        variables: { id: risk.id },
        ...announce({
          success: `${risk.name} removed successfully!`,
          failure: 'Could not delete risk',
          onSuccess: () => void navigate(paths.screen('risks')),
        }),
      }),
  };
  return (
    <FormDrawer
      title={risk ? 'Update Risk' : 'Create Risk'}
      mode={risk ? 'update' : 'create'}
      form={form}
      isSaving={isSaving}
      onSubmit={submit}
      onClose={onClose}
      deletion={deletion && can('risks:delete') ? deletion : undefined}
    >
      {!risk && !personUuid && (
        <SegmentGroup.Root
          size="sm"
          alignSelf="start"
          aria-label="Kind of risk"
          value={kind}
          onValueChange={({ value }) => setKind(value === 'VULNERABILITY' ? value : 'INTELLIGENCE')}
        >
          <SegmentGroup.Indicator />
          <SegmentGroup.Items items={optionsOf(['INTELLIGENCE', 'VULNERABILITY'])} />
        </SegmentGroup.Root>
      )}
      <Loading>
        <RiskFields
          kind={kind}
          companyUuid={(risk?.company ?? singleCompany)?.uuid ?? ''}
          isScanned={isScanned(risk)}
          isNew={!risk}
        />
      </Loading>
    </FormDrawer>
  );
}
