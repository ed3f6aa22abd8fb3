import { Box, Button, Heading, HStack, Stack } from '@chakra-ui/react';
import { Building2, Link2, Plus, Route, Scissors, ShieldCheck } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useSearchParams } from 'react-router';
import type { AttackVectorsScreenQuery } from '../../__generated__/AttackVectorsScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { SEVERITIES, SeverityBadge } from '../../ui/badges';
import { formatNumber } from '../../ui/format';
import { LinkTabs } from '../../ui/LinkTabs';
import { FilterMenu } from '../../ui/menus';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { chosenIn } from '../../ui/table/filters';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { pageVariables, readSearch } from '../../ui/table/view';
import { Upsell } from '../../ui/Upsell';
import { useAddressFilters } from '../assets/use-address-filters';
import { AttackPath } from './AttackPath';
import { VectorSummary } from './VectorSummary';

const VectorDrawer = lazy(() => import('./VectorDrawer'));

const TITLE = 'Attack Vectors';
/** Each row is a whole path, so a longer page would cost more than the gateway allows. */
const MAX_PAGE_SIZE = 50;

const query = graphql`
  query AttackVectorsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: AttackVectorFilter
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        licence {
          tier
        }
        open: attackVectors(filter: { statuses: [OPEN] }, first: 0) {
          totalCount
        }
        closed: attackVectors(filter: { statuses: [CLOSED] }, first: 0) {
          totalCount
        }
        attackVectors(filter: $filter, first: $first, page: $page) {
          totalCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            uuid
            name
            ...VectorSummary_vector
            ...AttackPath_vector
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<AttackVectorsScreenQuery>(query, ({ url }) => {
  const { first, page } = pageVariables(url);
  const address = url.searchParams;
  return {
    first: Math.min(first, MAX_PAGE_SIZE),
    page,
    filter: {
      search: readSearch(address),
      statuses: [address.get('state') === 'closed' ? ('CLOSED' as const) : ('OPEN' as const)],
      severities: chosenIn(address.get('level'), SEVERITIES),
    },
  };
});

const BENEFITS = [
  [
    Link2,
    'Risks, joined up',
    'A leaked password matters most where there is a login to try it on.',
  ],
  [Route, 'Drawn as a path', 'Each step names its risks and its ATT&CK techniques.'],
  [Scissors, 'One fix each', 'Every path says which link to cut, and closes when you have.'],
] as const;

function NoVectors({ isClosed }: { isClosed: boolean }): ReactNode {
  const [address] = useSearchParams();
  const { reset } = useAddressFilters('attack-vectors');
  if (address.has('search') || address.has('level')) {
    return (
      <Empty title="No results found.">
        <Button size="sm" variant="outline" onClick={reset}>
          Reset
        </Button>
      </Empty>
    );
  }
  return isClosed ? (
    <Empty
      title="No items yet"
      hint="A vector comes here when one of its links is resolved or ignored."
    />
  ) : (
    <Empty
      icon={<ShieldCheck />}
      title="No way in is known"
      hint="None of the active risks join up into a path. A vector opens by itself as soon as some do."
    />
  );
}

export function Component(): ReactNode {
  const { viewer, can, path } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<AttackVectorsScreenQuery>>();
  const company = usePreloadedQuery<AttackVectorsScreenQuery>(query, queryRef).workspace?.company;
  const { address, menu } = useAddressFilters('attack-vectors');
  const [isWriting, setWriting] = useState(false);
  if (!company) {
    return (
      <Screen title={TITLE}>
        <Empty
          icon={<Building2 />}
          title="Choose a company"
          hint="Each company has its own attack vectors. Press Ctrl+Space to switch to one."
        />
      </Screen>
    );
  }
  if (company.licence.tier === 'FREE' && !viewer.isAdmin) {
    return (
      <Screen title={TITLE}>
        <Upsell
          title="Upgrade to see how an attacker would get in"
          hint="Every paid licence joins your risks into attack vectors: ask your provider to upgrade."
          benefits={BENEFITS}
        />
      </Screen>
    );
  }
  const isClosed = address.get('state') === 'closed';
  const vectors = company.attackVectors;
  const tabs = [
    {
      label: `Open (${formatNumber(company.open?.totalCount ?? 0)})`,
      to: path('attack-vectors'),
      isCurrent: !isClosed,
    },
    {
      label: `Closed (${formatNumber(company.closed?.totalCount ?? 0)})`,
      to: `${path('attack-vectors')}?state=closed`,
      isCurrent: isClosed,
    },
  ];
  const write = viewer.isAdmin && can('attackVectors:create') && (
    <Button size="sm" colorPalette="brand" onClick={() => setWriting(true)}>
      <Plus /> Write a vector
    </Button>
  );
  return (
    <Screen
      title={TITLE}
      description="How your active risks join up into a way in, and the one fix that breaks each."
      actions={write}
    >
      <LinkTabs label="State" tabs={tabs} />
      <HStack>
        <SearchBox placeholder="Search name or asset" />
        <FilterMenu
          label="Severity"
          options={SEVERITIES.map((value) => ({
            value,
            label: <SeverityBadge severity={value} />,
          }))}
          {...menu('level', SEVERITIES)}
        />
      </HStack>
      {vectors?.nodes.map((vector) => (
        <Panel key={vector.uuid} as="article">
          <Stack gap="5">
            <Box>
              <Heading size="md">
                <AppLink to={path(`attack-vectors/${vector.uuid}`)} overflowWrap="anywhere">
                  {vector.name}
                </AppLink>
              </Heading>
              <VectorSummary vector={vector} />
            </Box>
            <AttackPath vector={vector} />
          </Stack>
        </Panel>
      ))}
      <Panel flush>
        {vectors?.totalCount ? (
          <Pagination
            totalCount={vectors.totalCount}
            pageInfo={vectors.pageInfo}
            maxSize={MAX_PAGE_SIZE}
          />
        ) : (
          <NoVectors isClosed={isClosed} />
        )}
      </Panel>
      <Suspense>
        {isWriting && <VectorDrawer vector={null} onClose={() => setWriting(false)} />}
      </Suspense>
    </Screen>
  );
}
