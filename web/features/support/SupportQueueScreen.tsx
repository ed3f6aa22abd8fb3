import { Button, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import { LifeBuoy, Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { SupportQueueScreenQuery } from '../../__generated__/SupportQueueScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { AppLink } from '../../ui/AppLink';
import { SideDrawer } from '../../ui/dialogs';
import { Facts, Time } from '../../ui/displays';
import { formatDateTime } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { CellButton, SecondLine } from '../../ui/table/cells';
import { ChoiceFilter } from '../../ui/table/ChoiceFilter';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { pageVariables, readChoice, readSearch } from '../../ui/table/view';
import { ISSUE_LABELS, ISSUE_TYPES, SUPPORT_STATUSES } from './labels';
import { StatusMenu } from './StatusMenu';

const query = graphql`
  query SupportQueueScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: SupportRequestFilter!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    supportRequests(filter: $filter, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        number
        issueType
        summary
        description
        status
        name
        email
        wasSignedIn
        createdAt
        updatedAt
        company {
          uuid
          name
        }
      }
    }
  }
`;

export const loader = screenLoader<SupportQueueScreenQuery>(query, ({ url }) => ({
  ...pageVariables(url),
  filter: {
    search: readSearch(url.searchParams),
    statuses: readChoice(url, 'status', SUPPORT_STATUSES),
    issueTypes: readChoice(url, 'issue_type', ISSUE_TYPES),
  },
}));

type SupportRequest = NonNullable<
  SupportQueueScreenQuery['response']['supportRequests']
>['nodes'][number];

function RequestDrawer({
  request,
  onClose,
}: {
  request: SupportRequest;
  onClose: () => void;
}): ReactNode {
  const { number, summary, email, company, createdAt, updatedAt } = request;
  const subject = encodeURIComponent(`Re: #${number} ${summary.replace(/\s+/g, ' ')}`);
  const reply = email && (
    <Button asChild size="sm" colorPalette="brand">
      <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}?subject=${subject}`}>
        <Mail /> Reply by email
      </a>
    </Button>
  );
  return (
    <SideDrawer title={`Support request #${number}`} footer={reply} onClose={onClose}>
      <Stack gap="5">
        {!request.wasSignedIn && (
          <Notice tone="warning" title="The sender was not signed in">
            Check who they are before you change an account or reveal anything.
          </Notice>
        )}
        <Stack gap="2" overflowWrap="anywhere">
          <Heading as="h3" size="md">
            {summary}
          </Heading>
          <Text whiteSpace="pre-wrap" lineHeight="tall">
            {request.description}
          </Text>
        </Stack>
        <Facts
          facts={[
            ['Status', <StatusMenu key="status" request={request} isInOverlay />],
            ['Issue type', ISSUE_LABELS[request.issueType]],
            ['From', request.name],
            ['Email', email ?? 'None given'],
            [
              'Company',
              company && (
                <AppLink to={`/company/${company.uuid}`} color="brand.fg">
                  {company.name}
                </AppLink>
              ),
            ],
            ['Received', formatDateTime(createdAt)],
            ['Status changed', updatedAt !== createdAt && formatDateTime(updatedAt)],
          ]}
        />
      </Stack>
    </SideDrawer>
  );
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<SupportQueueScreenQuery>>();
  const { supportRequests: requests } = usePreloadedQuery<SupportQueueScreenQuery>(query, queryRef);
  const isFiltered = Object.values(queryRef.variables.filter).some(Boolean);
  const [openedId, setOpenedId] = useState<string>();
  const opened = requests?.nodes.find(({ id }) => id === openedId);
  return (
    <Screen
      title="Support Requests"
      description="From your users, and from visitors who cannot log in."
    >
      <HStack>
        <SearchBox placeholder="Search requests" />
        <ChoiceFilter
          name="status"
          label="Status"
          placeholder="Any status"
          choices={SUPPORT_STATUSES}
        />
        <ChoiceFilter
          name="issue_type"
          label="Issue type"
          placeholder="Any type"
          choices={ISSUE_TYPES}
          labels={ISSUE_LABELS}
        />
      </HStack>
      <Panel flush>
        {requests?.totalCount ? (
          <>
            <DataTable
              label="Support Requests"
              rows={requests.nodes}
              onOpen={({ id }) => setOpenedId(id)}
              columns={[
                {
                  header: 'Number',
                  width: '20',
                  cell: ({ number }) => <Text color="fg.muted">#{number}</Text>,
                },
                {
                  header: 'Request',
                  cell: (row) => (
                    <>
                      <CellButton onClick={() => setOpenedId(row.id)}>{row.summary}</CellButton>
                      <SecondLine>{ISSUE_LABELS[row.issueType]}</SecondLine>
                    </>
                  ),
                },
                {
                  header: 'From',
                  width: '56',
                  cell: (row) => (
                    <>
                      {row.name ?? row.email ?? 'A visitor'}
                      <SecondLine>
                        {row.wasSignedIn ? row.company?.name : 'Not signed in'}
                      </SecondLine>
                    </>
                  ),
                },
                { header: 'Received', width: '36', cell: (row) => <Time value={row.createdAt} /> },
                { header: 'Status', width: '40', cell: (row) => <StatusMenu request={row} /> },
              ]}
            />
            <Pagination totalCount={requests.totalCount} pageInfo={requests.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<LifeBuoy />}
            title={isFiltered ? 'No results found.' : 'No items yet'}
            hint="Users ask from their account menu, and visitors from the login screen."
          />
        )}
      </Panel>
      {opened && <RequestDrawer request={opened} onClose={() => setOpenedId(undefined)} />}
    </Screen>
  );
}
