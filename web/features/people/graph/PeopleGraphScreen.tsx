import { Button } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { PeopleGraphScreenQuery } from '../../../__generated__/PeopleGraphScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { Panel } from '../../../ui/Panel';
import { Empty } from '../../../ui/states';
import { takeFilters, useFilters } from '../../../ui/table/filters';
import { IDENTITY_TYPES } from '../labels';
import { NoPeople, PeopleFrame } from '../PeopleFrame';
import { Explorer } from './Explorer';
import { GraphControls } from './GraphControls';
import { FILTERS, viewOf } from './view';
import { Visualising } from './Visualising';

const query = graphql`
  query PeopleGraphScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $limit: Int
    $severities: [Severity!]
    $identityTypes: [IdentityType!]
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        peopleGraph(limit: $limit, severities: $severities, identityTypes: $identityTypes) {
          totalCount
          ...Explorer_graph
        }
      }
    }
  }
`;

export const loader = screenLoader<PeopleGraphScreenQuery>(query, ({ url }) =>
  viewOf(url.searchParams, takeFilters(url, FILTERS)),
);

function Graph(): ReactNode {
  const filters = useFilters(FILTERS);
  const queryRef = useLoaderData<PreloadedQuery<PeopleGraphScreenQuery>>();
  const graph = usePreloadedQuery<PeopleGraphScreenQuery>(query, queryRef).workspace?.company
    ?.peopleGraph;
  if (graph?.totalCount) return <Explorer graph={graph} />;
  const { severities, identityTypes } = queryRef.variables;
  const isNarrowed = Boolean(severities?.length) || identityTypes?.length !== IDENTITY_TYPES.length;
  return (
    <Panel>
      {isNarrowed ? (
        <Empty icon={<SearchX />} title="No results found.">
          <Button size="sm" variant="outline" onClick={() => filters.reset('identity_type')}>
            Reset
          </Button>
        </Empty>
      ) : (
        <NoPeople />
      )}
    </Panel>
  );
}

export function Component(): ReactNode {
  return (
    <PeopleFrame>
      <GraphControls />
      <Suspense fallback={<Visualising />}>
        <Graph />
      </Suspense>
    </PeopleFrame>
  );
}
