import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useNavigate } from 'react-router';
import type { SellersScreenQuery } from '../../__generated__/SellersScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Time } from '../../ui/displays';
import { formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { pageVariables, readSearch } from '../../ui/table/view';

const query = graphql`
  query SellersScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $search: String
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    marketingOverview(search: $search, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        companyUuid
        name
        formCount
        leadCount
        recentCount
        newCount
        convertedCount
        latestLeadAt
      }
    }
  }
`;

export const loader = screenLoader<SellersScreenQuery>(query, ({ url }) => ({
  ...pageVariables(url),
  search: readSearch(url.searchParams),
}));

export function Component(): ReactNode {
  const { path } = useWorkspace();
  const navigate = useNavigate();
  const sellers = usePreloadedQuery<SellersScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<SellersScreenQuery>>(),
  ).marketingOverview;
  return (
    <Screen title="Marketing" description="Each partner’s forms and leads, and the provider’s own.">
      <SearchBox placeholder="Search partners" />
      <Panel flush>
        {sellers && sellers.nodes.length > 0 ? (
          <>
            <DataTable
              label="Marketing by company"
              rows={sellers.nodes}
              onOpen={({ companyUuid }) => void navigate(path('marketing', companyUuid))}
              columns={[
                {
                  header: 'Company',
                  cell: ({ companyUuid, name }) => (
                    <AppLink to={path('marketing', companyUuid)} fontWeight="medium" truncate>
                      {name}
                    </AppLink>
                  ),
                },
                { header: 'Forms', width: '24', cell: ({ formCount }) => formatNumber(formCount) },
                { header: 'Leads', width: '24', cell: ({ leadCount }) => formatNumber(leadCount) },
                {
                  header: 'Last 30 days',
                  width: '32',
                  cell: ({ recentCount }) => formatNumber(recentCount),
                },
                {
                  header: 'Unanswered',
                  width: '32',
                  cell: ({ newCount }) => formatNumber(newCount),
                },
                {
                  header: 'Converted',
                  width: '32',
                  cell: ({ convertedCount, leadCount }) =>
                    leadCount > 0 &&
                    `${formatNumber(convertedCount)} (${Math.round((100 * convertedCount) / leadCount)}%)`,
                },
                {
                  header: 'Latest lead',
                  width: '36',
                  isOptional: true,
                  cell: ({ latestLeadAt }) => latestLeadAt && <Time value={latestLeadAt} />,
                },
              ]}
            />
            <Pagination totalCount={sellers.totalCount} pageInfo={sellers.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<Megaphone />}
            title="No results found."
            hint="A company with a Partner licence appears here."
          />
        )}
      </Panel>
    </Screen>
  );
}
