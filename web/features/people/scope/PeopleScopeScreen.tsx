import { Button, HStack } from '@chakra-ui/react';
import { Plus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { PeopleScopeScreenQuery } from '../../../__generated__/PeopleScopeScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { useWorkspace } from '../../../app/workspace';
import { Panel } from '../../../ui/Panel';
import { Empty } from '../../../ui/states';
import { ImportButton } from '../../imports/ImportButton';
import { NoCompany } from '../../scope/NoCompany';
import { ScopeFrame } from '../../scope/ScopeFrame';
import { listVariables } from '../list-view';
import { ExportButton, NoMatches, PeopleFilters } from '../PeopleFilters';
import { AddPersonDrawer } from './AddPersonDrawer';
import { PeopleEditor } from './PeopleEditor';
import { ScopeSwitches } from './ScopeSwitches';

const query = graphql`
  query PeopleScopeScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: PersonFilter
    $sort: PersonSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        uuid
        ...ScopeFrame_company
        ...ScopeSwitches_company
        peopleStats {
          total
          departments
        }
        people(filter: $filter, sort: $sort, first: $first, page: $page) {
          totalCount
          ...PeopleEditor_people
        }
      }
    }
  }
`;

export const loader = screenLoader<PeopleScopeScreenQuery>(query, listVariables);

export function Component(): ReactNode {
  const { can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const queryRef = useLoaderData<PreloadedQuery<PeopleScopeScreenQuery>>();
  const company = usePreloadedQuery<PeopleScopeScreenQuery>(query, queryRef).workspace?.company;
  const [isAdding, setAdding] = useState(false);
  if (!company) return <NoCompany />;
  const { peopleStats: stats, people } = company;
  const close = (): void => setAdding(false);
  const added = (): void => {
    close();
    void revalidate();
  };
  return (
    <ScopeFrame company={company} kind="PEOPLE">
      <ScopeSwitches company={company} />
      <HStack>
        {can('people:create') && (
          <>
            <Button size="sm" colorPalette="brand" onClick={() => setAdding(true)}>
              <Plus /> Add person
            </Button>
            <ImportButton kind="people" />
          </>
        )}
        {Boolean(stats?.total) && <ExportButton companyUuid={company.uuid} />}
      </HStack>
      {stats && stats.total > 0 && <PeopleFilters departments={stats.departments} />}
      {people?.totalCount === 0 && (
        <Panel>
          {stats?.total ? (
            <NoMatches />
          ) : (
            <Empty
              icon={<Users />}
              title="No items yet"
              hint="Add people one at a time, or import a list from your directory."
            />
          )}
        </Panel>
      )}
      {people && <PeopleEditor key={company.uuid} people={people} />}
      {isAdding && <AddPersonDrawer onClose={close} onDone={added} />}
    </ScopeFrame>
  );
}
