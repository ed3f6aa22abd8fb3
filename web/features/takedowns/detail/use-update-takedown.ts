import { graphql, useMutation, type UseMutationConfig } from 'react-relay';
import type { Disposable } from 'relay-runtime';
import type { useUpdateTakedownMutation } from '../../../__generated__/useUpdateTakedownMutation.graphql';

const mutation = graphql`
  mutation useUpdateTakedownMutation($input: TakedownUpdateInput!) {
    takedownUpdate(input: $input) {
      takedown {
        ...badges_takedown
        ...LivenessPanel_takedown
        ...NotesPanel_takedown
        ...Timeline_takedown
        ...WhoisPanel_takedown
      }
      userErrors {
        field
        message
      }
    }
  }
`;

export function useUpdateTakedown(): [
  commit: (config: UseMutationConfig<useUpdateTakedownMutation>) => Disposable,
  isSaving: boolean,
] {
  return useMutation<useUpdateTakedownMutation>(mutation);
}
