import { Button, HStack } from '@chakra-ui/react';
import { Drama } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { LookAlikesScreenQuery } from '../../__generated__/LookAlikesScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { FilterMenu } from '../../ui/menus';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { chosenIn } from '../../ui/table/filters';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { readSearch, tableVariables } from '../../ui/table/view';
import { useAddressFilters } from '../assets/use-address-filters';
import { BrandFrame } from './BrandFrame';
import { SIGN_KINDS, SIGN_LABELS, STATE_LABELS, STATES } from './labels';
import { LookAlikeTable, SORT_KEYS } from './LookAlikeTable';

const query = graphql`
  query LookAlikesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: LookAlikeFilter
    $sort: LookAlikeSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        ...BrandFrame_company
        brandWatch {
          domains {
            latestSearch {
              status
            }
          }
        }
        lookAlikes(filter: $filter, sort: $sort, first: $first, page: $page) {
          totalCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            ...LookAlikeTable_lookAlikes
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<LookAlikesScreenQuery>(query, ({ url }) => {
  const address = url.searchParams;
  const search = readSearch(address);
  const states = chosenIn(address.get('state'), STATES);
  const filter = {
    search,
    // One that is asked for by name is shown whatever has become of it.
    states: states.length > 0 || search ? states : ['REGISTERED' as const],
    signs: chosenIn(address.get('evidence'), SIGN_KINDS),
  };
  return { ...tableVariables(url, SORT_KEYS), filter };
});

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<LookAlikesScreenQuery>>();
  const company = usePreloadedQuery<LookAlikesScreenQuery>(query, queryRef).workspace?.company;
  const { menu, isNarrowed, reset } = useAddressFilters('look-alikes');
  const lookAlikes = company?.lookAlikes;
  const wasSearched = company?.brandWatch?.domains.some(
    ({ latestSearch }) => latestSearch?.status === 'COMPLETE',
  );
  const none = wasSearched ? (
    <Empty
      icon={<Drama />}
      title="No Matches Found"
      hint="Nobody else has registered a look-alike of your domains. They are searched for again by themselves."
    />
  ) : (
    <Empty
      icon={<Drama />}
      title="No search has finished yet"
      hint="Thousands of misspellings of each domain in scope are looked up, starting a few minutes after it is added."
    />
  );
  return (
    <BrandFrame tab="Typo Squatting" company={company}>
      <HStack>
        <SearchBox placeholder="Search domains" />
        <FilterMenu
          label="Evidence"
          options={SIGN_KINDS.map((value) => ({ value, label: SIGN_LABELS[value][0] }))}
          {...menu('evidence', SIGN_KINDS)}
        />
        <FilterMenu
          label="State"
          options={STATES.map((value) => ({ value, label: STATE_LABELS[value] }))}
          {...menu('state', STATES)}
        />
      </HStack>
      <Panel flush>
        <LookAlikeTable lookAlikes={lookAlikes?.nodes ?? []} />
        {lookAlikes && lookAlikes.totalCount > 0 && (
          <Pagination totalCount={lookAlikes.totalCount} pageInfo={lookAlikes.pageInfo} />
        )}
        {!lookAlikes?.totalCount && !isNarrowed && none}
        {!lookAlikes?.totalCount && isNarrowed && (
          <Empty title="No results found.">
            <Button size="sm" variant="outline" onClick={reset}>
              Reset
            </Button>
          </Empty>
        )}
      </Panel>
    </BrandFrame>
  );
}
