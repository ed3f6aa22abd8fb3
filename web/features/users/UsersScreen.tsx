import { Box, Button, HStack, NativeSelect } from '@chakra-ui/react';
import { UserPlus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { UsersScreenQuery } from '../../__generated__/UsersScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { useAddressChange } from '../../ui/table/use-address';
import { readSearch, tableVariables } from '../../ui/table/view';
import { useDelivery } from '../invitations/use-delivery';
import { roleLabel } from '../roles/wording';
import { SettingsScreen } from '../settings/SettingsScreen';
import { AdminUsersFrame } from './frames';
import type { ListedUser } from './listed-user';
import { MfaRequirement } from './MfaRequirement';
import { UserDrawer } from './UserDrawer';
import { USER_SORT_KEYS, UserTable } from './UserTable';

const query = graphql`
  query UsersScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: UserFilter!
    $sort: UserSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        ...MfaRequirement_company
      }
    }
    roles(first: 200) {
      nodes {
        name
        reach
        canGrant
      }
    }
    users(filter: $filter, sort: $sort, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        ...UserTable_users
      }
    }
  }
`;

export const loader = screenLoader<UsersScreenQuery>(query, ({ url, scope }) => ({
  ...tableVariables(url, USER_SORT_KEYS),
  filter: { ...scope, search: readSearch(url.searchParams), role: url.searchParams.get('role') },
}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<UsersScreenQuery>>();
  const {
    workspace,
    users,
    roles: allRoles,
  } = usePreloadedQuery<UsersScreenQuery>(query, queryRef);
  const { viewer, scope, singleCompany, can } = useWorkspace();
  const changeAddress = useAddressChange();
  const [tell, deliveryDialog] = useDelivery();
  const [edited, setEdited] = useState<{ user?: ListedUser }>();
  const isEveryone = viewer.isAdmin && !scope.companyUuid && !scope.organisationUuid;
  const company = isEveryone ? null : singleCompany;
  const roles = allRoles?.nodes ?? [];
  const invite = can('users:create') && (
    <Button size="sm" colorPalette="brand" onClick={() => setEdited({})}>
      <UserPlus /> Invite User
    </Button>
  );
  const content = (
    <>
      <HStack gap="3">
        <SearchBox placeholder="Search name or email" />
        <NativeSelect.Root size="sm" w="48">
          <NativeSelect.Field
            aria-label="Role"
            placeholder="Any role"
            value={queryRef.variables.filter.role ?? ''}
            onChange={({ target }) => changeAddress({ role: target.value || null })}
          >
            {roles.map(({ name }) => (
              <option key={name} value={name}>
                {roleLabel(name)}
              </option>
            ))}
          </NativeSelect.Field>
          <NativeSelect.Indicator />
        </NativeSelect.Root>
        <Box flex="1" />
        {company && workspace?.company && <MfaRequirement company={workspace.company} />}
      </HStack>
      <Panel flush>
        {users?.totalCount ? (
          <>
            <UserTable
              users={users.nodes}
              showsCompany={!company}
              tell={tell}
              onEdit={(user) => setEdited({ user })}
            />
            <Pagination totalCount={users.totalCount} pageInfo={users.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<Users />}
            title="No results found."
            hint="Invite somebody, or change the search."
          />
        )}
      </Panel>
      {edited && (
        <UserDrawer
          user={edited.user}
          company={company}
          roles={roles}
          tell={tell}
          onClose={() => setEdited(undefined)}
        />
      )}
      {deliveryDialog}
    </>
  );
  if (isEveryone)
    return (
      <AdminUsersFrame page="Users" actions={invite}>
        {content}
      </AdminUsersFrame>
    );
  return (
    <SettingsScreen page="Users" actions={invite}>
      {content}
    </SettingsScreen>
  );
}
