import { Button } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { TakedownsScreenQuery } from '../../__generated__/TakedownsScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { readSearch, tableVariables } from '../../ui/table/view';
import { cardsAt, TakedownBoard } from './board/TakedownBoard';
import RequestDrawer from './RequestDrawer';
import { TAKEDOWN_SORT_KEYS, TakedownTable } from './TakedownTable';
import { TakedownUpsell } from './TakedownUpsell';

const query = graphql`
  query TakedownsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $cards: Int!
    $search: String
    $first: Int!
    $page: Int!
    $sort: TakedownSort!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        takedownCredits {
          used
          isLicensed
        }
        ...TakedownBoard_company @arguments(cards: $cards, search: $search)
        ...RequestDrawer_company
      }
      takedowns(filter: { search: $search }, first: $first, page: $page, sort: $sort) {
        totalCount
        pageInfo {
          currentPage
          lastPage
        }
        nodes {
          ...TakedownTable_takedowns
        }
      }
    }
  }
`;

export const loader = screenLoader<TakedownsScreenQuery>(query, ({ url }) => ({
  ...tableVariables(url, TAKEDOWN_SORT_KEYS),
  cards: cardsAt(url),
  search: readSearch(url.searchParams),
}));

/** One company's board or, where several are in view, a list of all of theirs. */
export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<TakedownsScreenQuery>>();
  const { workspace } = usePreloadedQuery<TakedownsScreenQuery>(query, queryRef);
  const { singleCompany, can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const [isRequesting, setRequesting] = useState(false);
  const company = singleCompany && workspace?.company;
  const search = <SearchBox placeholder="Search by URL" />;

  if (!company) {
    const list = workspace?.takedowns;
    return (
      <Screen title="Takedowns" description="Those of every company in view." actions={search}>
        <Panel flush>
          {list && list.totalCount > 0 ? (
            <>
              <TakedownTable takedowns={list.nodes} spansCompanies isSortable />
              <Pagination totalCount={list.totalCount} pageInfo={list.pageInfo} />
            </>
          ) : (
            <Empty
              title="No results"
              hint="To request one, press Ctrl+Space and choose a company."
            />
          )}
        </Panel>
      </Screen>
    );
  }
  // Staff still see those of a company that has gone back to the free licence.
  if (company.takedownCredits?.isLicensed === false && company.takedownCredits.used === 0) {
    return (
      <Screen title="Takedowns">
        <TakedownUpsell />
      </Screen>
    );
  }
  const actions = (
    <>
      {search}
      {can('takedowns:create') && (
        <Button size="sm" colorPalette="brand" onClick={() => setRequesting(true)}>
          <Plus /> New Request
        </Button>
      )}
    </>
  );
  return (
    <Screen
      title="Takedowns"
      description="Hostile sites, from the request to their removal."
      actions={actions}
    >
      <TakedownBoard company={company} cards={queryRef.variables.cards} />
      {isRequesting && (
        <RequestDrawer
          company={company}
          onRequested={() => void revalidate()}
          onClose={() => setRequesting(false)}
        />
      )}
    </Screen>
  );
}
