import { Menu } from '@chakra-ui/react';
import { Ellipsis } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import { startOver } from '../auth/ImpersonationBanner';
import type { UserActionsImpersonateMutation } from '../../__generated__/UserActionsImpersonateMutation.graphql';
import type { UserActionsLiftLockoutMutation } from '../../__generated__/UserActionsLiftLockoutMutation.graphql';
import type { UserActionsMakeVipMutation } from '../../__generated__/UserActionsMakeVipMutation.graphql';
import type { UserActionsRemoveMfaMutation } from '../../__generated__/UserActionsRemoveMfaMutation.graphql';
import type { UserActionsRemoveMutation } from '../../__generated__/UserActionsRemoveMutation.graphql';
import type { UserActionsResendMutation } from '../../__generated__/UserActionsResendMutation.graphql';
import type { UserActionsUnmakeVipMutation } from '../../__generated__/UserActionsUnmakeVipMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';
import { IconAction } from '../../ui/IconAction';
import { DropMenu } from '../../ui/menus';
import { announce, type Callbacks, type MutationResponse } from '../../ui/outcome';
import type { Tell } from '../invitations/use-delivery';
import type { ListedUser } from './listed-user';

interface Action {
  label: string;
  /** Asked first. */
  question?: string;
  run: () => unknown;
}

function useActions(user: ListedUser, tell: Tell): Action[] {
  const { can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const [resend] = useMutation<UserActionsResendMutation>(graphql`
    mutation UserActionsResendMutation($input: UserActionInput!) {
      invitationResend(input: $input) {
        delivery {
          isMailed
          link
        }
        userErrors {
          message
        }
      }
    }
  `);
  const [liftLockout] = useMutation<UserActionsLiftLockoutMutation>(graphql`
    mutation UserActionsLiftLockoutMutation($input: UserActionInput!) {
      userLockoutLift(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const [removeMfa] = useMutation<UserActionsRemoveMfaMutation>(graphql`
    mutation UserActionsRemoveMfaMutation($input: UserActionInput!) {
      userMfaRemove(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const [makeVip] = useMutation<UserActionsMakeVipMutation>(graphql`
    mutation UserActionsMakeVipMutation($input: VipLoginLinkInput!) {
      vipLoginLink(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const [unmakeVip] = useMutation<UserActionsUnmakeVipMutation>(graphql`
    mutation UserActionsUnmakeVipMutation($input: VipLoginUnlinkInput!) {
      vipLoginUnlink(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const [impersonate] = useMutation<UserActionsImpersonateMutation>(graphql`
    mutation UserActionsImpersonateMutation($input: UserActionInput!) {
      impersonationStart(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const [remove] = useMutation<UserActionsRemoveMutation>(graphql`
    mutation UserActionsRemoveMutation($input: UserActionInput!) {
      userDelete(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);

  const { id, name, account, controls } = user;
  if (!account || !controls?.canManage) return [];
  const variables = { input: { id } };
  const byUser = { input: { userId: id } };
  const told = (
    failure: string,
    success = 'User updated successfully',
  ): Callbacks<MutationResponse> =>
    announce({ success, failure, onSuccess: () => void revalidate() });
  const showLink = ({ invitationResend }: UserActionsResendMutation['response']): void =>
    tell(user.email ?? name, invitationResend.delivery);
  const actions: (Action | false)[] = [
    account.isInvited &&
      can('users:create') && {
        label: 'Resend invitation',
        run: () =>
          resend({
            variables,
            ...announce({ failure: 'Failed to resend invitation', onSuccess: showLink }),
          }),
      },
    Boolean(controls.lockedUntil) && {
      label: 'Lift lockout',
      run: () => liftLockout({ variables, ...told('Failed to lift lockout') }),
    },
    account.isMfaEnabled && {
      label: 'Remove MFA',
      question: `Remove the second factor of ${name}, and end their logins? First make sure that it is really them who asks.`,
      run: () => removeMfa({ variables, ...told('Failed to remove MFA') }),
    },
    user.isCustomer &&
      !account.isVip &&
      can('vipProfiles:create') && {
        label: 'Make a VIP',
        question: `${name} will lose their roles, and see only their own VIP profile.`,
        run: () => makeVip({ variables: byUser, ...told('Failed to change VIP profile') }),
      },
    account.isVip && {
      label: 'Unlink VIP profile',
      question: `${name} will become a standard user. Their profile and its guards stay.`,
      run: () => unmakeVip({ variables: byUser, ...told('Failed to change VIP profile') }),
    },
    controls.canImpersonate && {
      label: 'Impersonate',
      run: () =>
        impersonate({
          variables,
          ...announce({ failure: 'Failed to start impersonation', onSuccess: startOver }),
        }),
    },
    can('users:delete') && {
      label: 'Delete',
      question: `Delete ${name}? Their logins end, the API tokens that they created stop working, and their risks become unassigned.`,
      run: () =>
        remove({ variables, ...told('Failed to delete user', 'User deleted successfully') }),
    },
  ];
  return actions.filter((action) => action !== false);
}

export function UserActions({
  user,
  tell,
  onEdit,
}: {
  user: ListedUser;
  tell: Tell;
  onEdit: () => void;
}): ReactNode {
  const actions = [{ label: 'Edit', run: onEdit }, ...useActions(user, tell)];
  const [asked, setAsked] = useState<Action>();
  if (!user.controls?.canManage) return null;
  return (
    <>
      <DropMenu
        trigger={
          <IconAction label={`Actions for ${user.name}`} size="xs">
            <Ellipsis />
          </IconAction>
        }
      >
        {actions.map((action: Action) => (
          <Menu.Item
            key={action.label}
            value={action.label}
            onSelect={() => (action.question ? setAsked(action) : action.run())}
          >
            {action.label}
          </Menu.Item>
        ))}
      </DropMenu>
      {asked && (
        <Confirm
          confirmLabel={asked.label}
          onClose={() => setAsked(undefined)}
          onConfirm={asked.run}
        >
          {asked.question}
        </Confirm>
      )}
    </>
  );
}
