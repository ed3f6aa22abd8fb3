import { Badge, Button, HStack } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { RolesScreenDeleteMutation } from '../../__generated__/RolesScreenDeleteMutation.graphql';
import type { RolesScreenQuery } from '../../__generated__/RolesScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Confirm } from '../../ui/dialogs';
import { countOf } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { CellButton } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import { AdminUsersFrame } from '../users/frames';
import { RoleDialog, type ListedRole } from './RoleDialog';
import { REACH_LABELS, roleLabel } from './wording';

const query = graphql`
  query RolesScreenQuery($companyUuid: UUID, $organisationUuid: UUID, $withWorkspace: Boolean!) {
    ...workspace_query @include(if: $withWorkspace) @alias
    permissionParts {
      resources
      actions
    }
    roles(first: 200) {
      nodes {
        id
        name
        reach
        permissions
        isBuiltIn
        canEdit
        userCount
      }
    }
  }
`;

export const loader = screenLoader<RolesScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const { roles, permissionParts: parts } = usePreloadedQuery<RolesScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<RolesScreenQuery>>(),
  );
  const { can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const [opened, setOpened] = useState<{ role?: ListedRole }>();
  const [doomed, setDoomed] = useState<ListedRole>();
  const [commit] = useMutation<RolesScreenDeleteMutation>(graphql`
    mutation RolesScreenDeleteMutation($input: RoleDeleteInput!) {
      roleDelete(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const remove = ({ id }: ListedRole): void =>
    void commit({
      variables: { input: { id } },
      ...announce({
        success: 'Role deleted',
        failure: 'Could not delete the role',
        onSuccess: () => void revalidate(),
      }),
    });
  const add = can('aclRoles:create') && (
    <Button size="sm" colorPalette="brand" onClick={() => setOpened({})}>
      <Plus /> Add Role
    </Button>
  );
  return (
    <AdminUsersFrame page="Roles" actions={add}>
      <Panel flush>
        <DataTable
          label="Roles"
          rows={roles?.nodes ?? []}
          onOpen={(role) => setOpened({ role })}
          columns={[
            {
              header: 'Role',
              cell: (role) => (
                <HStack>
                  <CellButton onClick={() => setOpened({ role })}>
                    {roleLabel(role.name)}
                  </CellButton>
                  {!role.isBuiltIn && <Badge>Added</Badge>}
                </HStack>
              ),
            },
            { header: 'Reach', width: '44', cell: (role) => REACH_LABELS[role.reach] },
            {
              header: 'Permissions',
              width: '32',
              cell: ({ permissions }) => (permissions.includes('*:*') ? 'All' : permissions.length),
            },
            {
              header: 'Users',
              width: '28',
              cell: (role) => (
                <AppLink to={`/admin/users?role=${role.name}`}>
                  {countOf(role.userCount, 'user')}
                </AppLink>
              ),
            },
            {
              header: 'Actions',
              hideHeader: true,
              width: '24',
              cell: (role) =>
                !role.isBuiltIn &&
                role.canEdit &&
                can('aclRoles:delete') && (
                  <Button size="xs" variant="ghost" onClick={() => setDoomed(role)}>
                    Delete
                  </Button>
                ),
            },
          ]}
        />
      </Panel>
      {opened && parts && (
        <RoleDialog role={opened.role} parts={parts} onClose={() => setOpened(undefined)} />
      )}
      {doomed && (
        <Confirm
          confirmLabel="Delete"
          onClose={() => setDoomed(undefined)}
          onConfirm={() => remove(doomed)}
        >
          Delete the role {roleLabel(doomed.name)}?
        </Confirm>
      )}
    </AdminUsersFrame>
  );
}
