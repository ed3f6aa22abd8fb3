import { graphql, useMutation } from 'react-relay';
import { useParams } from 'react-router';
import type { useSaveRiskCreateIntelligenceMutation } from '../../__generated__/useSaveRiskCreateIntelligenceMutation.graphql';
import type { useSaveRiskCreateVulnerabilityMutation } from '../../__generated__/useSaveRiskCreateVulnerabilityMutation.graphql';
import type { useSaveRiskUpdateIntelligenceMutation } from '../../__generated__/useSaveRiskUpdateIntelligenceMutation.graphql';
import type { useSaveRiskUpdateVulnerabilityMutation } from '../../__generated__/useSaveRiskUpdateVulnerabilityMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import type { Callbacks, MutationResponse } from '../../ui/outcome';
import {
  changesBetween,
  intelligenceInput,
  vulnerabilityInput,
  type RiskKind,
  type RiskValues,
} from './risk-form';

const createIntelligenceMutation = graphql`
  mutation useSaveRiskCreateIntelligenceMutation($input: IntelligenceCreateInput!) {
    intelligenceCreate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const updateIntelligenceMutation = graphql`
  mutation useSaveRiskUpdateIntelligenceMutation($input: IntelligenceUpdateInput!) {
    intelligenceUpdate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const createVulnerabilityMutation = graphql`
  mutation useSaveRiskCreateVulnerabilityMutation($input: VulnerabilityCreateInput!) {
    vulnerabilityCreate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const updateVulnerabilityMutation = graphql`
  mutation useSaveRiskUpdateVulnerabilityMutation($input: VulnerabilityUpdateInput!) {
    vulnerabilityUpdate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

type Save = (kind: RiskKind, values: RiskValues, callbacks: Callbacks<MutationResponse>) => void;

/** Creates a risk of either kind or, given one as it was when editing began, changes it. */
export function useSaveRisk(
  original: { id: string; values: RiskValues } | undefined,
): [save: Save, isSaving: boolean] {
  const companyId = useWorkspace().singleCompany?.id;
  const { personUuid } = useParams();
  const mutations = [
    useMutation<useSaveRiskCreateIntelligenceMutation>(createIntelligenceMutation),
    useMutation<useSaveRiskUpdateIntelligenceMutation>(updateIntelligenceMutation),
    useMutation<useSaveRiskCreateVulnerabilityMutation>(createVulnerabilityMutation),
    useMutation<useSaveRiskUpdateVulnerabilityMutation>(updateVulnerabilityMutation),
  ] as const;
  const [[createIntelligence], [updateIntelligence], [createVulnerability], [updateVulnerability]] =
    mutations;

  const save: Save = (kind, values, callbacks) => {
    if (kind === 'INTELLIGENCE') {
      const input = intelligenceInput(values);
      if (!original)
        return createIntelligence({
          variables: { input: { ...input, companyId, personUuid } },
          ...callbacks,
        });
      const changes = changesBetween(intelligenceInput(original.values), input);
      return updateIntelligence({
        variables: { input: { ...changes, id: original.id } },
        ...callbacks,
      });
    }
    const input = vulnerabilityInput(values);
    if (!original)
      return createVulnerability({ variables: { input: { ...input, companyId } }, ...callbacks });
    const changes = changesBetween(vulnerabilityInput(original.values), input);
    return updateVulnerability({
      variables: { input: { ...changes, id: original.id } },
      ...callbacks,
    });
  };
  return [save, mutations.some(([, isInFlight]) => isInFlight)];
}
