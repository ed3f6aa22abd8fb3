import { Button } from '@chakra-ui/react';
import { Crown, Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData } from 'react-router';
import type { VipListScreenQuery } from '../../__generated__/VipListScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { readSearch, tableVariables } from '../../ui/table/view';
import { useIsFree } from '../free-licence/use-is-free';
import { ChooseCompany } from '../people/PeopleFrame';
import { STEPS } from '../scope/steps';
import { VIP_SORT_KEYS, VipTable } from './VipTable';
import { VipUpsell } from './VipUpsell';

const query = graphql`
  query VipListScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $search: String
    $sort: VipProfileSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        vipAllowance {
          used
          limit
        }
        vipProfiles(search: $search, sort: $sort, first: $first, page: $page) {
          totalCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            ...VipTable_profiles
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<VipListScreenQuery>(query, ({ url }) => ({
  ...tableVariables(url, VIP_SORT_KEYS),
  search: readSearch(url.searchParams),
}));

export function Component(): ReactNode {
  const { path } = useWorkspace();
  const isFree = useIsFree();
  const queryRef = useLoaderData<PreloadedQuery<VipListScreenQuery>>();
  const company = usePreloadedQuery<VipListScreenQuery>(query, queryRef).workspace?.company;
  const { vipAllowance: allowance, vipProfiles: profiles } = company ?? {};
  if (!allowance || !profiles || (allowance.limit === 0 && (isFree || allowance.used === 0)))
    return <Screen title="VIP Profiles">{allowance ? <VipUpsell /> : <ChooseCompany />}</Screen>;
  const scopeButton = (
    <Button asChild size="sm" variant="outline">
      <Link to={path(STEPS.VIPS.screen)}>
        <Settings2 /> Scope
      </Link>
    </Button>
  );
  return (
    <Screen title="VIP Profiles" description={STEPS.VIPS.purpose} actions={scopeButton}>
      {allowance.used > 0 && <SearchBox placeholder="Search VIPs" />}
      <Panel flush>
        {profiles.totalCount > 0 ? (
          <>
            <VipTable profiles={profiles.nodes} />
            <Pagination totalCount={profiles.totalCount} pageInfo={profiles.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<Crown />}
            title={allowance.used > 0 ? 'No results found.' : 'No items yet'}
            hint="Make somebody a VIP under Scope."
          />
        )}
      </Panel>
    </Screen>
  );
}
