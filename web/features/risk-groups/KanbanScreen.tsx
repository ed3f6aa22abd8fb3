import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { KanbanScreenQuery } from '../../__generated__/KanbanScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { riskFilterAt } from '../risks/filter';
import { RiskFilters } from '../risks/RiskFilters';
import { RisksFrame, ViewTabs } from '../risks/RisksFrame';
import { Board, CARDS_AT_FIRST, MAX_CARDS } from './Board';

const query = graphql`
  query KanbanScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $personUuid: UUID
    $filter: RiskFilter!
    $first: Int!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    ...useProfile_query
    riskBoard(filter: $filter) {
      ...Board_board @arguments(first: $first)
    }
  }
`;

export const loader = screenLoader<KanbanScreenQuery>(query, ({ url, params }) => ({
  personUuid: params.personUuid,
  filter: { ...riskFilterAt(url, params), statuses: null },
  first: Math.min(
    MAX_CARDS,
    Math.max(CARDS_AT_FIRST, Math.trunc(Number(url.searchParams.get('cards'))) || 0),
  ),
}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<KanbanScreenQuery>>();
  const data = usePreloadedQuery<KanbanScreenQuery>(query, queryRef);
  const { riskBoard } = data;
  const { filter, first } = queryRef.variables;
  return (
    <RisksFrame profile={data} filter={filter}>
      <ViewTabs />
      <RiskFilters withStatus={false} />
      {riskBoard && <Board board={riskBoard} filter={filter} first={first} />}
    </RisksFrame>
  );
}
