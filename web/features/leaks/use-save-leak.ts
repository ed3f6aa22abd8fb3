import { graphql, useMutation } from 'react-relay';
import { useParams } from 'react-router';
import type { useSaveLeakCreateCredentialMutation } from '../../__generated__/useSaveLeakCreateCredentialMutation.graphql';
import type { useSaveLeakCreateResultMutation } from '../../__generated__/useSaveLeakCreateResultMutation.graphql';
import type { useSaveLeakUpdateCredentialMutation } from '../../__generated__/useSaveLeakUpdateCredentialMutation.graphql';
import type { useSaveLeakUpdateResultMutation } from '../../__generated__/useSaveLeakUpdateResultMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { changesBetween, type Original, type SaveRisk } from '../risks/risk-form';
import { credentialInput, resultInput } from './leak-form';

const createCredentialMutation = graphql`
  mutation useSaveLeakCreateCredentialMutation($input: LeakedCredentialCreateInput!) {
    leakedCredentialCreate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const updateCredentialMutation = graphql`
  mutation useSaveLeakUpdateCredentialMutation($input: LeakedCredentialUpdateInput!) {
    leakedCredentialUpdate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const createResultMutation = graphql`
  mutation useSaveLeakCreateResultMutation($input: DarkWebResultCreateInput!) {
    darkWebResultCreate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const updateResultMutation = graphql`
  mutation useSaveLeakUpdateResultMutation($input: DarkWebResultUpdateInput!) {
    darkWebResultUpdate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

/** Creates a leaked credential or a dark web result or, given the original, changes it. */
export function useSaveLeak(original: Original | undefined): [save: SaveRisk, isSaving: boolean] {
  const companyId = useWorkspace().singleCompany?.id;
  const { personUuid } = useParams();
  const mutations = [
    useMutation<useSaveLeakCreateCredentialMutation>(createCredentialMutation),
    useMutation<useSaveLeakUpdateCredentialMutation>(updateCredentialMutation),
    useMutation<useSaveLeakCreateResultMutation>(createResultMutation),
    useMutation<useSaveLeakUpdateResultMutation>(updateResultMutation),
  ] as const;
  const [[createCredential], [updateCredential], [createResult], [updateResult]] = mutations;

  const save: SaveRisk = (kind, values, callbacks) => {
    if (kind === 'LEAKED_CREDENTIAL') {
      const input = credentialInput(values);
      if (!original)
        return createCredential({
          variables: { input: { ...input, companyId, personUuid } },
          ...callbacks,
        });
      const changes = changesBetween(credentialInput(original.values), input);
      return updateCredential({
        variables: { input: { ...changes, id: original.id } },
        ...callbacks,
      });
    }
    const input = resultInput(values);
    if (!original)
      return createResult({ variables: { input: { ...input, companyId } }, ...callbacks });
    const changes = changesBetween(resultInput(original.values), input);
    return updateResult({ variables: { input: { ...changes, id: original.id } }, ...callbacks });
  };
  return [save, mutations.some(([, isInFlight]) => isInFlight)];
}
