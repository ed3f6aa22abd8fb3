import { Badge, HStack, Wrap } from '@chakra-ui/react';
import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { SecurityFeedsScreenQuery } from '../../../__generated__/SecurityFeedsScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { useWorkspace } from '../../../app/workspace';
import { titleCase } from '../../../ui/format';
import { FilterMenu } from '../../../ui/menus';
import { Empty } from '../../../ui/states';
import { chosenIn } from '../../../ui/table/filters';
import { readSearch, tableVariables } from '../../../ui/table/view';
import { useAddressFilters } from '../../assets/use-address-filters';
import { STEPS } from '../../scope/steps';
import { IntelFrame } from '../IntelFrame';
import { IntelList } from '../IntelList';
import { hasLoaded } from '../NoEntries';
import { BREACH_SORT_KEYS, BreachTable } from './BreachTable';
import { ShowAll } from '../linked-panels';
import { useFeeds } from '../use-feeds';

const query = graphql`
  query SecurityFeedsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $search: String
    $reasons: [RelevanceKind!]
    $sort: BreachSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    ...useFeeds_query
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      relevantBreaches(
        filter: { search: $search }
        reasons: $reasons
        sort: $sort
        first: $first
        page: $page
      ) {
        totalCount
        pageInfo {
          currentPage
          lastPage
        }
        nodes {
          reasons {
            kind
            name
          }
          breach {
            id
            isDemo
            ...BreachTable_breaches
          }
        }
      }
    }
  }
`;

const KINDS = ['DOMAIN', 'SUPPLIER', 'TECHNOLOGY', 'INDUSTRY'] as const;
const PALETTES = {
  DOMAIN: 'critical',
  SUPPLIER: 'high',
  TECHNOLOGY: 'informational',
  INDUSTRY: 'unset',
};

export const loader = screenLoader<SecurityFeedsScreenQuery>(query, ({ url }) => ({
  ...tableVariables(url, BREACH_SORT_KEYS),
  search: readSearch(url.searchParams),
  reasons: chosenIn(url.searchParams.get('reason'), KINDS),
}));

function Reasons({
  reasons,
}: {
  reasons: readonly { kind: (typeof KINDS)[number]; name: string }[];
}): ReactNode {
  return (
    <Wrap gap="1">
      {reasons.map(({ kind, name }) => (
        <Badge key={kind + name} colorPalette={PALETTES[kind]} variant="surface">
          {titleCase(kind)}: {name}
        </Badge>
      ))}
    </Wrap>
  );
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<SecurityFeedsScreenQuery>>();
  const data = usePreloadedQuery<SecurityFeedsScreenQuery>(query, queryRef);
  const list = data.workspace?.relevantBreaches;
  const found = list?.nodes ?? [];
  const feeds = useFeeds(data, ['HIBP_BREACHES']);
  const { menu } = useAddressFilters('global-intel');
  const { company, can } = useWorkspace();
  const choices = company && can('domains:viewAny') && (
    <HStack gap="4" ms="auto">
      <ShowAll screen={STEPS.INDUSTRIES.screen} label="Choose industries" />
      <ShowAll screen={STEPS.TECHNOLOGIES.screen} label="Choose technologies" />
    </HStack>
  );
  const filters = (
    <>
      <FilterMenu
        label="Reason"
        options={KINDS.map((value) => ({ value, label: titleCase(value) }))}
        {...menu('reason', KINDS)}
      />
      {choices}
    </>
  );
  const none = hasLoaded(feeds) ? (
    <Empty
      icon={<Newspaper />}
      title="Nothing found"
      hint="No public breach matches the domains, suppliers, technologies or industries in scope. Choosing more of them widens this list."
    />
  ) : undefined;
  return (
    <IntelFrame
      tab="Security Feeds"
      description="Public breaches that name your domains, suppliers or technologies, or whose description suggests your industry."
      feeds={feeds}
      isDemo={found[0]?.breach.isDemo}
    >
      <IntelList
        list={list}
        feeds={feeds}
        placeholder="Search breaches"
        filters={filters}
        none={none}
      >
        <BreachTable
          breaches={found.map(({ breach }) => breach)}
          reasons={
            new Map(
              found.map(({ breach, reasons }) => [
                breach.id,
                <Reasons key={breach.id} reasons={reasons} />,
              ]),
            )
          }
        />
      </IntelList>
    </IntelFrame>
  );
}
