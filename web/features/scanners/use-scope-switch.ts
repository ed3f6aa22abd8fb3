import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { RecordSourceProxy } from 'relay-runtime';
import type { useScopeSwitchMutation } from '../../__generated__/useScopeSwitchMutation.graphql';
import { onEach } from '../../ui/optimistic';
import { announce } from '../../ui/outcome';
import type { ScopeKind } from './scope-kinds';

export interface Switchable {
  readonly id: string;
  readonly isEnabled: boolean;
  readonly asset: { readonly id: string } | null | undefined;
}

export type SwitchScopes = (rows: readonly Switchable[], isEnabled: boolean) => void;

const mutation = graphql`
  mutation useScopeSwitchMutation($input: ScanScopesSwitchInput!) {
    scanScopesSwitch(input: $input) {
      scopes {
        isEnabled
      }
      userErrors {
        code
        message
      }
    }
  }
`;

/** Switches rows and the count of those in use at once. Relay puts both back on a refusal. */
export function useScopeSwitch(kind: ScopeKind, setupId: string): SwitchScopes {
  const { revalidate } = useRevalidator();
  const [commit] = useMutation<useScopeSwitchMutation>(mutation);
  return (rows, isEnabled) => {
    const changing = rows.filter((row) => row.isEnabled !== isEnabled);
    if (changing.length === 0) return;
    const recount = (store: RecordSourceProxy): void => {
      const setup = store.get(setupId);
      const change = isEnabled ? changing.length : -changing.length;
      setup?.setValue(Number(setup.getValue('targetCount')) + change, 'targetCount');
    };
    const { onCompleted, onError } = announce({
      success: `Scanning ${isEnabled ? 'enabled' : 'disabled'}`,
      failure: `Could not ${isEnabled ? 'enable' : 'disable'} scanning`,
      onSuccess: () => void revalidate(),
    });
    commit({
      variables: {
        input: { kind, isEnabled, assetIds: changing.flatMap(({ asset }) => asset?.id ?? []) },
      },
      optimisticUpdater(store) {
        onEach(
          changing.map(({ id }) => id),
          (row) => row.setValue(isEnabled, 'isEnabled'),
        )(store);
        recount(store);
      },
      updater(store, data) {
        if (data?.scanScopesSwitch.userErrors.length === 0) recount(store);
      },
      onError,
      onCompleted(response) {
        // The licence's own dialog says so.
        if (response.scanScopesSwitch.userErrors[0]?.code !== 'LIMIT_REACHED')
          onCompleted(response);
      },
    });
  };
}
