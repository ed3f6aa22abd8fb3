import { Badge, Button, HStack, Text } from '@chakra-ui/react';
import { Download, ScrollText, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { RequestsScreenQuery } from '../../__generated__/RequestsScreenQuery.graphql';
import { downloadFile } from '../../app/files';
import { UUID } from '../../app/scope';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { SideDrawer } from '../../ui/dialogs';
import { Facts, Time } from '../../ui/displays';
import { Tick } from '../../ui/fields';
import { formatDateTime, formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { useAddressChange } from '../../ui/table/use-address';
import { readSearch, tableVariables } from '../../ui/table/view';
import { LogsFrame } from '../audit/LogsFrame';

const query = graphql`
  query RequestsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: ApiRequestFilter!
    $sort: ApiRequestSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    apiRequests(filter: $filter, sort: $sort, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        credentialName
        method
        path
        graphqlOperation
        status
        errorCode
        durationMs
        ipAddress
        requestId
        createdAt
        company {
          name
        }
      }
    }
  }
`;

const SORT_KEYS = [
  { key: 'CREATED_AT', direction: 'DESC' },
  { key: 'DURATION', direction: 'DESC' },
  { key: 'STATUS', direction: 'DESC' },
] as const;

export const loader = screenLoader<RequestsScreenQuery>(query, ({ url, scope }) => ({
  ...tableVariables(url, SORT_KEYS),
  filter: {
    ...scope,
    search: readSearch(url.searchParams),
    credentialUuid: UUID.exec(url.searchParams.get('credential') ?? '')?.[0],
    hasFailed: url.searchParams.has('failed') || null,
  },
}));

type Request = NonNullable<RequestsScreenQuery['response']['apiRequests']>['nodes'][number];

function Status({ request: { status } }: { request: Request }): ReactNode {
  return (
    <Badge colorPalette={status < 400 ? 'low' : status < 500 ? 'high' : 'critical'}>{status}</Badge>
  );
}

function RequestDrawer({ request, onClose }: { request: Request; onClose: () => void }): ReactNode {
  return (
    <SideDrawer title="API Request" onClose={onClose}>
      <Facts
        facts={[
          ['Time', formatDateTime(request.createdAt)],
          ['Credential', request.credentialName],
          ['Company', request.company?.name],
          ['Call', `${request.method} ${request.path}`],
          [
            'Made',
            request.graphqlOperation
              ? `For the GraphQL operation ${request.graphqlOperation}`
              : 'Directly',
          ],
          [
            'Status',
            <>
              <Status request={request} /> {request.errorCode}
            </>,
          ],
          ['Took', `${formatNumber(request.durationMs)} ms`],
          ['From', request.ipAddress],
          ['Request ID', request.requestId],
        ]}
      />
    </SideDrawer>
  );
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<RequestsScreenQuery>>();
  const { apiRequests: requests } = usePreloadedQuery<RequestsScreenQuery>(query, queryRef);
  const { singleCompany } = useWorkspace();
  const changeAddress = useAddressChange();
  const [opened, setOpened] = useState<Request>();
  const { search, credentialUuid, hasFailed, companyUuid, organisationUuid } =
    queryRef.variables.filter;
  const exported = Object.entries({
    search,
    credential_uuid: credentialUuid,
    failed: hasFailed,
    company_uuid: companyUuid,
    organisation_uuid: organisationUuid,
  }).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  const download = (
    <Button
      size="sm"
      variant="outline"
      onClick={() => void downloadFile('/v1/api-request-logs/csv', new URLSearchParams(exported))}
    >
      <Download /> Export CSV
    </Button>
  );
  const content = (
    <>
      <Text color="fg.muted">
        The recent calls of API tokens and OAuth clients. One GraphQL request may make several.
      </Text>
      <HStack gap="4">
        <SearchBox placeholder="Search name, path or address" />
        <Tick
          checked={Boolean(hasFailed)}
          onChange={(checked) => changeAddress({ failed: checked ? 'true' : null })}
        >
          Failed only
        </Tick>
        {credentialUuid && (
          <Button
            size="xs"
            variant="subtle"
            title="Show every credential"
            onClick={() => changeAddress({ credential: null })}
          >
            Only {requests?.nodes[0]?.credentialName ?? 'one credential'} <X />
          </Button>
        )}
      </HStack>
      <Panel flush>
        {requests?.totalCount ? (
          <>
            <DataTable
              label="API Requests"
              rows={requests.nodes}
              sortKeys={SORT_KEYS}
              onOpen={setOpened}
              columns={[
                {
                  header: 'Status',
                  sortKey: 'STATUS',
                  width: '24',
                  cell: (row) => <Status request={row} />,
                },
                {
                  header: 'Call',
                  cell: (row) => (
                    <>
                      <Text
                        asChild
                        fontFamily="mono"
                        fontSize="xs"
                        truncate
                        display="block"
                        maxW="full"
                        cursor="pointer"
                        focusVisibleRing="outside"
                      >
                        <button type="button" onClick={() => setOpened(row)}>
                          {row.method} {row.path}
                        </button>
                      </Text>
                      <Text color="fg.muted" fontSize="xs" truncate>
                        {[
                          row.graphqlOperation ? `GraphQL: ${row.graphqlOperation}` : 'REST',
                          row.errorCode,
                        ]
                          .filter(Boolean)
                          .join(' · ')}
                      </Text>
                    </>
                  ),
                },
                { header: 'Credential', width: '48', cell: (row) => row.credentialName },
                !singleCompany && {
                  header: 'Company',
                  width: '32',
                  cell: (row) => row.company?.name,
                },
                { header: 'From', width: '36', isOptional: true, cell: (row) => row.ipAddress },
                {
                  header: 'Took',
                  sortKey: 'DURATION',
                  width: '24',
                  cell: (row) => `${formatNumber(row.durationMs)} ms`,
                },
                {
                  header: 'Time',
                  sortKey: 'CREATED_AT',
                  width: '36',
                  cell: (row) => <Time value={row.createdAt} />,
                },
              ]}
            />
            <Pagination totalCount={requests.totalCount} pageInfo={requests.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<ScrollText />}
            title={search || hasFailed ? 'No results found.' : 'No items yet'}
            hint="A call appears here as soon as a token or a client makes it."
          />
        )}
      </Panel>
      {opened && <RequestDrawer request={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
  return (
    <LogsFrame page="API Requests" actions={download}>
      {content}
    </LogsFrame>
  );
}
