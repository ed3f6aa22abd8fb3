import { Badge, Box, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { UserTable_users$key } from '../../__generated__/UserTable_users.graphql';
import { useWorkspace } from '../../app/workspace';
import { Time } from '../../ui/displays';
import { formatDateTime } from '../../ui/format';
import { CellButton, SecondLine } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import type { Tell } from '../invitations/use-delivery';
import { roleLabel } from '../roles/wording';
import type { ListedUser } from './listed-user';
import { UserActions } from './UserActions';
import { UserAvatar } from './UserAvatar';

export const USER_SORT_KEYS = [
  { key: 'NAME', direction: 'ASC' },
  { key: 'LAST_LOGIN_AT', direction: 'DESC' },
] as const;

function Standing({ user: { account, controls } }: { user: ListedUser }): ReactNode {
  if (controls?.lockedUntil)
    return (
      <Badge colorPalette="critical" title={`Until ${formatDateTime(controls.lockedUntil)}`}>
        Locked out
      </Badge>
    );
  if (account?.isInvited) return <Badge colorPalette="informational">Invited</Badge>;
  if (account?.isPasswordChangeRequired) return <Badge colorPalette="medium">Password due</Badge>;
  return <Badge colorPalette="low">Active</Badge>;
}

interface UserTableProps {
  users: UserTable_users$key;
  showsCompany: boolean;
  tell: Tell;
  onEdit: (user: ListedUser) => void;
}

export function UserTable({ users, showsCompany, tell, onEdit }: UserTableProps): ReactNode {
  const { viewer, can } = useWorkspace();
  const rows = useFragment(
    graphql`
      fragment UserTable_users on User @relay(plural: true) {
        id
        uuid
        name
        firstName
        lastName
        email
        avatarUrl
        roles
        isCustomer
        company {
          name
          isMaster
        }
        account {
          mobile
          telephone
          isInvited
          isVip
          passwordUpdatedAt
          isPasswordChangeRequired
          isMfaRequired
          isMfaEnabled
          lastLoginAt
        }
        controls {
          lockedUntil
          canManage
          canChangeEmail
          canImpersonate
        }
      }
    `,
    users,
  );
  const manages = can('users:update');
  return (
    <DataTable
      label="Users"
      rows={rows}
      sortKeys={USER_SORT_KEYS}
      columns={[
        {
          header: 'Name',
          sortKey: 'NAME',
          cell: (row) => (
            <HStack gap="3">
              <UserAvatar user={row} />
              <Box minW="0">
                {row.controls?.canManage ? (
                  <CellButton onClick={() => onEdit(row)}>{row.name}</CellButton>
                ) : (
                  <Text fontWeight="medium" truncate>
                    {row.name}
                    {row.uuid === viewer.uuid && ' (you)'}
                  </Text>
                )}
                <SecondLine>{row.email}</SecondLine>
              </Box>
            </HStack>
          ),
        },
        showsCompany && {
          header: 'Company',
          width: '32',
          cell: (row) => (row.isCustomer ? row.company?.name : 'Staff'),
        },
        {
          header: 'Role',
          width: '40',
          cell: ({ roles: [main = '', ...others] }) => (
            <>
              {roleLabel(main)}
              <SecondLine>{others.map(roleLabel).join(', ')}</SecondLine>
            </>
          ),
        },
        manages && { header: 'Status', width: '32', cell: (row) => <Standing user={row} /> },
        manages && {
          header: 'MFA',
          width: '16',
          cell: (row) => (row.account?.isMfaEnabled ? 'On' : <Text color="fg.muted">Off</Text>),
        },
        manages && {
          header: 'Last login',
          sortKey: 'LAST_LOGIN_AT',
          width: '36',
          cell: ({ account }) =>
            account?.lastLoginAt ? (
              <Time value={account.lastLoginAt} />
            ) : (
              <Text color="fg.muted">Never</Text>
            ),
        },
        manages && {
          header: 'Actions',
          hideHeader: true,
          width: '14',
          cell: (row) => <UserActions user={row} tell={tell} onEdit={() => onEdit(row)} />,
        },
      ]}
    />
  );
}
