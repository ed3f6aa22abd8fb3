import { graphql, useMutation } from 'react-relay';
import type { RecordSourceSelectorProxy } from 'relay-runtime';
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

/** Loading the screen again would not do: the embedded database answers nothing until the task ends. */
function showingTaskOf(mutation: string): (store: RecordSourceSelectorProxy) => void {
  return (store) => {
    const task = store.getRootField(mutation)?.getLinkedRecord('task');
    if (task) store.getRoot().getLinkedRecord('demoOverview')?.setLinkedRecord(task, 'latestTask');
  };
}

export function useDemoActions(showLogins: (logins: Logins) => void): DemoActions {
  const [reset] = useMutation<useDemoActionsResetMutation>(graphql`
    mutation useDemoActionsResetMutation($id: ID) {
      demoReset(input: { id: $id }) {
        task {
          status
          ...TaskNotice_task
        }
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
        task {
          status
          ...TaskNotice_task
        }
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
        updater: showingTaskOf('demoReset'),
        variables: { id },
        ...announce<useDemoActionsResetMutation['response']>({
          failure: 'Could not reset the demo',
          onSuccess({ demoReset: { password } }) {
            if (password) showLogins({ password });
          },
        }),
      }),
    remove: (id) =>
      void remove({
        updater: showingTaskOf('demoRemove'),
        variables: { id },
        ...announce({ failure: 'Failed to delete records' }),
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
