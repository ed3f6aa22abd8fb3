import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { useDemoActionsPasswordMutation } from '../../__generated__/useDemoActionsPasswordMutation.graphql';
import type { useDemoActionsRemoveMutation } from '../../__generated__/useDemoActionsRemoveMutation.graphql';
import type { useDemoActionsResetMutation } from '../../__generated__/useDemoActionsResetMutation.graphql';
import { announce } from '../../ui/outcome';
import type { Logins } from './LoginsDialog';

interface DemoActions {
  /** Without an id, the standard demo. */
  reset: (id?: string) => void;
  /** Without an id, all demo data. */
  remove: (id?: string) => void;
  renewPassword: (id: string) => void;
}

export function useDemoActions(showLogins: (logins: Logins) => void): DemoActions {
  const { revalidate } = useRevalidator();
  const [reset] = useMutation<useDemoActionsResetMutation>(graphql`
    mutation useDemoActionsResetMutation($id: ID) {
      demoReset(input: { id: $id }) {
        password
        userErrors {
          message
        }
      }
    }
  `);
  const [remove] = useMutation<useDemoActionsRemoveMutation>(graphql`
    mutation useDemoActionsRemoveMutation($id: ID) {
      demoRemove(input: { id: $id }) {
        userErrors {
          message
        }
      }
    }
  `);
  const [renew] = useMutation<useDemoActionsPasswordMutation>(graphql`
    mutation useDemoActionsPasswordMutation($id: ID!) {
      demoAccountPasswordRenew(input: { id: $id }) {
        logins {
          emails
          password
        }
        userErrors {
          message
        }
      }
    }
  `);
  return {
    reset: (id) =>
      void reset({
        variables: { id },
        ...announce<useDemoActionsResetMutation['response']>({
          failure: 'Could not reset the demo',
          onSuccess({ demoReset: { password } }) {
            if (password) showLogins({ password });
            void revalidate();
          },
        }),
      }),
    remove: (id) =>
      void remove({
        variables: { id },
        ...announce({ failure: 'Failed to delete records', onSuccess: () => void revalidate() }),
      }),
    renewPassword: (id) =>
      void renew({
        variables: { id },
        ...announce<useDemoActionsPasswordMutation['response']>({
          failure: 'Could not change the password',
          onSuccess: ({ demoAccountPasswordRenew: { logins } }) => logins && showLogins(logins),
        }),
      }),
  };
}
