import { SimpleGrid, Text } from '@chakra-ui/react';
import { Briefcase, Crown, Globe, Shuffle, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useNavigate } from 'react-router';
import type { PeopleScreenQuery } from '../../__generated__/PeopleScreenQuery.graphql';
import { NewRows } from '../../app/live/NewRows';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { ScoreBadge, SeverityBreakdown } from '../../ui/badges';
import { Time } from '../../ui/displays';
import { Panel } from '../../ui/Panel';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { Tile } from '../dashboard/Tile';
import { IdentityBadge } from './labels';
import { listVariables, SORT_KEYS } from './list-view';
import { ExportButton, NoMatches, PeopleFilters } from './PeopleFilters';
import { NoPeople, PeopleFrame } from './PeopleFrame';
import { PersonName } from './PersonName';

const query = graphql`
  query PeopleScreenQuery(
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
        peopleStats {
          total
          vip
          employee
          mixed
          external
          departments
        }
        people(filter: $filter, sort: $sort, first: $first, page: $page) {
          __id
          totalCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            id
            uuid
            department
            identityType
            latestRiskAt
            threatScore {
              grade
              value
            }
            severityCounts {
              critical
              high
              medium
              low
              informational
            }
            ...PersonName_person
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<PeopleScreenQuery>(query, listVariables);

const NONE = <Text color="fg.muted">–</Text>;

export function Component(): ReactNode {
  const { path } = useWorkspace();
  const navigate = useNavigate();
  const queryRef = useLoaderData<PreloadedQuery<PeopleScreenQuery>>();
  const company = usePreloadedQuery<PeopleScreenQuery>(query, queryRef).workspace?.company;
  const { peopleStats: stats, people } = company ?? {};
  if (!company || !people || !stats?.total) {
    return (
      <PeopleFrame>
        <Panel>
          <NoPeople />
        </Panel>
      </PeopleFrame>
    );
  }

  const pathOf = ({ uuid }: { uuid: string }): string => path(`people/${uuid}/risk-types`);
  const cards = [
    ['All people', Users, stats.total, ''],
    ['VIP', Crown, stats.vip, '?is_vip=true'],
    ['Employee', Briefcase, stats.employee, '?identity_type=employee'],
    ['Mixed', Shuffle, stats.mixed, '?identity_type=mixed'],
    ['External', Globe, stats.external, '?identity_type=external'],
  ] as const;
  return (
    <PeopleFrame actions={<ExportButton companyUuid={company.uuid} />}>
      <SimpleGrid columns={5} gap="4">
        {cards.map(([label, Icon, count, filter]) => (
          <Tile
            key={label}
            icon={<Icon size={20} />}
            label={label}
            count={count}
            to={path('people/dashboard') + filter}
          />
        ))}
      </SimpleGrid>
      <PeopleFilters departments={stats.departments} />
      <NewRows list={people} type="PERSON" nouns={['person', 'people']} />
      {people.totalCount === 0 ? (
        <Panel>
          <NoMatches />
        </Panel>
      ) : (
        <Panel flush>
          <DataTable
            label="People"
            rows={people.nodes}
            sortKeys={SORT_KEYS}
            onOpen={(person) => void navigate(pathOf(person))}
            columns={[
              {
                header: 'Name',
                sortKey: 'NAME',
                cell: (person) => <PersonName person={person} to={pathOf(person)} />,
              },
              {
                header: 'Department',
                sortKey: 'DEPARTMENT',
                width: '36',
                isOptional: true,
                cell: (person) => person.department ?? NONE,
              },
              {
                header: 'Identity',
                width: '28',
                cell: (person) => <IdentityBadge type={person.identityType} />,
              },
              {
                header: 'Threat Score',
                sortKey: 'THREAT_SCORE',
                width: '32',
                cell: (person) => <ScoreBadge score={person.threatScore} />,
              },
              {
                header: 'Active Risks',
                width: '56',
                cell: (person) => <SeverityBreakdown counts={person.severityCounts} />,
              },
              {
                header: 'Latest Risk',
                sortKey: 'LATEST_RISK_AT',
                width: '32',
                isOptional: true,
                cell: ({ latestRiskAt: at }) => (at ? <Time value={at} /> : NONE),
              },
            ]}
          />
          <Pagination totalCount={people.totalCount} pageInfo={people.pageInfo} />
        </Panel>
      )}
    </PeopleFrame>
  );
}
