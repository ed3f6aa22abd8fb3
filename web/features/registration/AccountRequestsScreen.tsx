import { Badge, Button, HStack, Text } from '@chakra-ui/react';
import { MailPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { AccountRequestsScreenApproveMutation } from '../../__generated__/AccountRequestsScreenApproveMutation.graphql';
import type { AccountRequestsScreenQuery } from '../../__generated__/AccountRequestsScreenQuery.graphql';
import type { AccountRequestsScreenRejectMutation } from '../../__generated__/AccountRequestsScreenRejectMutation.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Time } from '../../ui/displays';
import { Tick } from '../../ui/fields';
import { titleCase } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { useAddressChange } from '../../ui/table/use-address';
import { pageVariables, readSearch } from '../../ui/table/view';
import { useDelivery, type Tell } from '../invitations/use-delivery';
import { AdminUsersFrame } from '../users/frames';

const query = graphql`
  query AccountRequestsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: RegistrationRequestFilter!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    registrationRequests(filter: $filter, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        email
        status
        hasAccount
        createdAt
      }
    }
  }
`;

const PALETTES = {
  PENDING: 'medium',
  APPROVED: 'informational',
  REJECTED: 'gray',
  REGISTERED: 'low',
};

export const loader = screenLoader<AccountRequestsScreenQuery>(query, ({ url }) => ({
  ...pageVariables(url),
  filter: {
    search: readSearch(url.searchParams),
    status: url.searchParams.has('pending') ? 'PENDING' : null,
  },
}));

type AccountRequest = NonNullable<
  AccountRequestsScreenQuery['response']['registrationRequests']
>['nodes'][number];

function Decision({
  request: { id, email, status, hasAccount },
  tell,
}: {
  request: AccountRequest;
  tell: Tell;
}): ReactNode {
  const [approve, isApproving] = useMutation<AccountRequestsScreenApproveMutation>(graphql`
    mutation AccountRequestsScreenApproveMutation($input: RegistrationRequestInput!) {
      registrationRequestApprove(input: $input) {
        request {
          status
        }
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
  const [reject] = useMutation<AccountRequestsScreenRejectMutation>(graphql`
    mutation AccountRequestsScreenRejectMutation($input: RegistrationRequestInput!) {
      registrationRequestReject(input: $input) {
        request {
          status
        }
        userErrors {
          message
        }
      }
    }
  `);
  if (status === 'REGISTERED') return null;
  const variables = { input: { id } };
  const onSuccess = ({
    registrationRequestApprove: { delivery },
  }: AccountRequestsScreenApproveMutation['response']): void => tell(email, delivery);
  return (
    <HStack justify="end">
      {status !== 'REJECTED' && (
        <Button
          size="xs"
          variant="ghost"
          onClick={() =>
            reject({ variables, ...announce({ failure: 'Could not reject the request' }) })
          }
        >
          Reject
        </Button>
      )}
      <Button
        size="xs"
        variant="outline"
        disabled={hasAccount}
        loading={isApproving}
        onClick={() =>
          approve({
            variables,
            ...announce({ failure: 'Could not approve the request', onSuccess }),
          })
        }
      >
        {status === 'APPROVED' ? 'Send again' : 'Approve'}
      </Button>
    </HStack>
  );
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<AccountRequestsScreenQuery>>();
  const { registrationRequests: requests } = usePreloadedQuery<AccountRequestsScreenQuery>(
    query,
    queryRef,
  );
  const { search, status } = queryRef.variables.filter;
  const { can } = useWorkspace();
  const changeAddress = useAddressChange();
  const [tell, dialog] = useDelivery();
  return (
    <AdminUsersFrame page="Registration Requests">
      <HStack gap="4">
        <SearchBox placeholder="Search addresses" />
        <Tick
          checked={Boolean(status)}
          onChange={(checked) => changeAddress({ pending: checked ? 'true' : null })}
        >
          Pending only
        </Tick>
      </HStack>
      <Panel flush>
        {requests?.totalCount ? (
          <>
            <DataTable
              label="Registration Requests"
              rows={requests.nodes}
              columns={[
                {
                  header: 'Email',
                  cell: (row) => (
                    <HStack>
                      <Text truncate>{row.email}</Text>
                      {row.hasAccount && row.status !== 'REGISTERED' && (
                        <Badge>Has an account</Badge>
                      )}
                    </HStack>
                  ),
                },
                {
                  header: 'Status',
                  width: '32',
                  cell: (row) => (
                    <Badge colorPalette={PALETTES[row.status]}>{titleCase(row.status)}</Badge>
                  ),
                },
                { header: 'Requested', width: '36', cell: (row) => <Time value={row.createdAt} /> },
                can('companies:create') && {
                  header: 'Actions',
                  hideHeader: true,
                  width: '48',
                  cell: (row) => <Decision request={row} tell={tell} />,
                },
              ]}
            />
            <Pagination totalCount={requests.totalCount} pageInfo={requests.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<MailPlus />}
            title={search || status ? 'No results found.' : 'No items yet'}
            hint="Visitors ask for a free account from the login screen. Approving one sends them a link to register."
          />
        )}
      </Panel>
      {dialog}
    </AdminUsersFrame>
  );
}
