import { graphql, useMutation } from 'react-relay';
import { useParams } from 'react-router';
import type { useSaveRiskCreateIntelligenceMutation } from '../../__generated__/useSaveRiskCreateIntelligenceMutation.graphql';
import type { useSaveRiskCreateVulnerabilityMutation } from '../../__generated__/useSaveRiskCreateVulnerabilityMutation.graphql';
import type { useSaveRiskUpdateIntelligenceMutation } from '../../__generated__/useSaveRiskUpdateIntelligenceMutation.graphql';
import type { useSaveRiskUpdateVulnerabilityMutation } from '../../__generated__/useSaveRiskUpdateVulnerabilityMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { useSaveLeak } from '../leaks/use-save-leak';
import {
  changesBetween,
  intelligenceInput,
  isLeak,
  vulnerabilityInput,
  type Original,
  type SaveRisk,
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

/** Creates a risk of any kind or, given one as it was when editing began, changes it. */
export function useSaveRisk(original: Original | undefined): [save: SaveRisk, isSaving: boolean] {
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

  const [saveLeak, isSavingLeak] = useSaveLeak(original);

  const save: SaveRisk = (kind, values, callbacks) => {
    if (isLeak(kind)) return saveLeak(kind, values, callbacks);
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
  return [save, isSavingLeak || mutations.some(([, isInFlight]) => isInFlight)];
}
