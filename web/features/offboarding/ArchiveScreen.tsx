import { Badge, Button, HStack, Text } from '@chakra-ui/react';
import { Archive } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData, useRevalidator } from 'react-router';
import type { ArchiveScreenQuery } from '../../__generated__/ArchiveScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { formatDate, titleCase } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { SecondLine } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { pageVariables, readSearch } from '../../ui/table/view';
import { toastSuccess } from '../../ui/toasts';
import { useReloadWhile } from '../../ui/use-reload';
import { CompaniesFrame } from '../companies/CompaniesFrame';
import { PurgeDialog, RenewDialog } from './ArchiveDialogs';
import { ExportButton } from './ExportPanel';

const query = graphql`
  query ArchiveScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $search: String
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      archivedCompanies(search: $search, first: $first, page: $page) {
        totalCount
        pageInfo {
          currentPage
          lastPage
        }
        nodes {
          id
          uuid
          name
          organisationName
          tier
          expiresAt
          hasDataAccess
          archivedAt
          purgeAt
          isPurging
        }
      }
    }
  }
`;

export const loader = screenLoader<ArchiveScreenQuery>(query, ({ url }) => ({
  ...pageVariables(url),
  search: readSearch(url.searchParams),
}));

export function Component(): ReactNode {
  const { organisation, can, path } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<ArchiveScreenQuery>>();
  const companies = usePreloadedQuery<ArchiveScreenQuery>(query, queryRef).workspace
    ?.archivedCompanies;
  const { revalidate } = useRevalidator();
  const [open, setOpen] = useState<{ id: string; dialog: 'renew' | 'purge' }>();
  useReloadWhile(companies?.nodes.some(({ isPurging }) => isPurging) ?? false);
  if (!companies) return <Navigate to={path('')} replace />;
  const chosen = companies.nodes.find(({ id }) => id === open?.id);
  const Dialog = open?.dialog === 'renew' ? RenewDialog : PurgeDialog;
  const done = (message: string): void => {
    toastSuccess(message);
    setOpen(undefined);
    void revalidate();
  };
  return (
    <CompaniesFrame>
      <SearchBox placeholder="Search archived companies" />
      <Panel flush>
        {companies.nodes.length === 0 ? (
          <Empty
            icon={<Archive />}
            title={queryRef.variables.search ? 'No results found.' : 'No archived companies'}
            hint="A company that you delete waits here until it is purged, so that you can export its data or renew it."
          />
        ) : (
          <>
            <DataTable
              label="Archived companies"
              rows={companies.nodes}
              columns={[
                {
                  header: 'Company',
                  cell: ({ name, organisationName }) => (
                    <>
                      <Text fontWeight="medium" truncate>
                        {name}
                      </Text>
                      {!organisation && organisationName && (
                        <SecondLine>{organisationName}</SecondLine>
                      )}
                    </>
                  ),
                },
                {
                  header: 'Licence',
                  width: '28',
                  isOptional: true,
                  cell: ({ tier }) => titleCase(tier),
                },
                {
                  header: 'Archived',
                  width: '36',
                  cell: ({ archivedAt }) => formatDate(archivedAt),
                },
                {
                  header: 'Purged on',
                  width: '36',
                  cell: ({ purgeAt, isPurging }) =>
                    isPurging ? <Badge colorPalette="high">Purging</Badge> : formatDate(purgeAt),
                },
                {
                  header: 'Actions',
                  hideHeader: true,
                  width: '18rem',
                  cell({ id, uuid, hasDataAccess, isPurging }) {
                    const ownsData = hasDataAccess && can('companies:delete');
                    return (
                      !isPurging && (
                        <HStack justify="end">
                          {ownsData && <ExportButton uuid={uuid} label="Export" size="xs" />}
                          {can('companies:update') && (
                            <Button
                              size="xs"
                              variant="outline"
                              onClick={() => setOpen({ id, dialog: 'renew' })}
                            >
                              Renew
                            </Button>
                          )}
                          {ownsData && (
                            <Button
                              size="xs"
                              variant="ghost"
                              colorPalette="critical"
                              onClick={() => setOpen({ id, dialog: 'purge' })}
                            >
                              Purge
                            </Button>
                          )}
                        </HStack>
                      )
                    );
                  },
                },
              ]}
            />
            <Pagination totalCount={companies.totalCount} pageInfo={companies.pageInfo} />
          </>
        )}
      </Panel>
      {chosen && <Dialog company={chosen} onDone={done} onClose={() => setOpen(undefined)} />}
    </CompaniesFrame>
  );
}
