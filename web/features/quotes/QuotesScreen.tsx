import { Badge, Button, HStack, Text } from '@chakra-ui/react';
import { differenceInDays } from 'date-fns';
import { FileText, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData, useNavigate } from 'react-router';
import type { QuotesScreenQuery } from '../../__generated__/QuotesScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Time } from '../../ui/displays';
import { formatDate } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { SecondLine } from '../../ui/table/cells';
import { ChoiceFilter } from '../../ui/table/ChoiceFilter';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { readChoice, readSearch, tableVariables } from '../../ui/table/view';
import { TabbedScreen } from '../../ui/TabbedScreen';
import { ADMIN_TABS, formatMoney, QUOTE_STATUSES, QuoteStatusBadge } from './labels';

const query = graphql`
  query QuotesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: QuoteFilter
    $sort: QuoteSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    quotes(filter: $filter, sort: $sort, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        uuid
        reference
        status
        customerName
        contactEmail
        currency
        validUntil
        creatorName
        createdAt
        seller {
          name
        }
        pricing {
          total
        }
      }
    }
  }
`;

const SORT_KEYS = [
  { key: 'CREATED_AT', direction: 'DESC' },
  { key: 'CUSTOMER_NAME', direction: 'ASC' },
  { key: 'VALID_UNTIL', direction: 'ASC' },
] as const;

const RECENT_DAYS = 3;

function isRecent(createdAt: string): boolean {
  return differenceInDays(new Date(), createdAt) <= RECENT_DAYS;
}

export const loader = screenLoader<QuotesScreenQuery>(query, ({ url, scope }) => ({
  ...tableVariables(url, SORT_KEYS),
  filter: {
    companyUuid: scope.companyUuid,
    search: readSearch(url.searchParams),
    statuses: readChoice(url, 'status', QUOTE_STATUSES),
  },
}));

export function Component(): ReactNode {
  const { viewer, company, can, path } = useWorkspace();
  const navigate = useNavigate();
  const queryRef = useLoaderData<PreloadedQuery<QuotesScreenQuery>>();
  const { quotes } = usePreloadedQuery<QuotesScreenQuery>(query, queryRef);
  const isEverybodys = viewer.isAdmin && !company;
  const { search, statuses } = queryRef.variables.filter ?? {};
  const create = can('quotes:create') && (
    <Button asChild size="sm" colorPalette="brand">
      <Link to={path('quotes/new')}>
        <Plus /> New quote
      </Link>
    </Button>
  );
  return (
    <TabbedScreen title="Quotes" tabs={isEverybodys ? ADMIN_TABS : []} actions={create}>
      <HStack>
        <SearchBox placeholder="Search quotes" />
        <ChoiceFilter
          name="status"
          label="Status"
          placeholder="Any status"
          choices={QUOTE_STATUSES}
        />
      </HStack>
      <Panel flush>
        {quotes && quotes.nodes.length > 0 ? (
          <>
            <DataTable
              label="Quotes"
              rows={quotes.nodes}
              sortKeys={SORT_KEYS}
              onOpen={({ uuid }) => void navigate(path(`quotes/${uuid}`))}
              columns={[
                {
                  header: 'Quote',
                  width: '24',
                  cell: ({ uuid, reference }) => (
                    <AppLink to={path(`quotes/${uuid}`)} fontWeight="medium">
                      {reference}
                    </AppLink>
                  ),
                },
                {
                  header: 'Customer',
                  sortKey: 'CUSTOMER_NAME',
                  cell: ({ customerName, contactEmail, createdAt }) => (
                    <>
                      <HStack>
                        <Text truncate>{customerName}</Text>
                        {isRecent(createdAt) && <Badge variant="outline">Recent</Badge>}
                      </HStack>
                      <SecondLine>{contactEmail}</SecondLine>
                    </>
                  ),
                },
                isEverybodys && {
                  header: 'Seller',
                  width: '14%',
                  cell: ({ seller }) => <Text truncate>{seller?.name ?? 'Provider'}</Text>,
                },
                {
                  header: 'Status',
                  width: '28',
                  cell: ({ status }) => <QuoteStatusBadge status={status} />,
                },
                {
                  header: 'Total',
                  width: '32',
                  cell: ({ pricing, currency }) => pricing && formatMoney(pricing.total, currency),
                },
                {
                  header: 'Valid until',
                  sortKey: 'VALID_UNTIL',
                  width: '36',
                  cell: ({ validUntil }) => formatDate(validUntil),
                },
                {
                  header: 'Created',
                  sortKey: 'CREATED_AT',
                  width: '40',
                  isOptional: true,
                  cell: ({ createdAt, creatorName }) => (
                    <>
                      <Time value={createdAt} />
                      <SecondLine>{creatorName}</SecondLine>
                    </>
                  ),
                },
              ]}
            />
            <Pagination totalCount={quotes.totalCount} pageInfo={quotes.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<FileText />}
            title={search || statuses ? 'No results found.' : 'No quotes yet'}
            hint="When a customer accepts a quote, its licence is set up at once."
          >
            {create}
          </Empty>
        )}
      </Panel>
    </TabbedScreen>
  );
}
