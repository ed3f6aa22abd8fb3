import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData } from 'react-router';
import type { RiskListScreenQuery } from '../../__generated__/RiskListScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { Screen } from '../../ui/Screen';
import { tableVariables } from '../../ui/table/view';
import { VulnerabilityUpsell } from '../free-licence/upsells';
import { useIsFree } from '../free-licence/use-is-free';
import { riskFilterAt } from './filter';
import { useRiskPaths } from './paths';
import { RiskFilters } from './RiskFilters';
import { NoRisks, RisksFrame, ViewTabs } from './RisksFrame';
import { RISK_SORT_KEYS, RiskTable } from './RiskTable';

const query = graphql`
  query RiskListScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $personUuid: UUID
    $filter: RiskFilter!
    $sort: RiskSort
    $first: Int
    $page: Int
    $typeUuid: UUID!
    $withType: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    ...useProfile_query
    riskType(uuid: $typeUuid) @include(if: $withType) {
      name
      description
    }
    risks(filter: $filter, sort: $sort, first: $first, page: $page) {
      ...RiskTable_risks
    }
  }
`;

// A required variable needs a value even when its field is skipped.
const NIL_UUID = '00000000-0000-0000-0000-000000000000';

/** All risks, the vulnerabilities alone, or those of one type or group. */
export const loader = screenLoader<RiskListScreenQuery>(query, ({ url, params }) => ({
  personUuid: params.personUuid,
  ...tableVariables(url, RISK_SORT_KEYS),
  filter: riskFilterAt(url, params),
  typeUuid: params.riskTypeUuid ?? NIL_UUID,
  withType: params.riskTypeUuid !== undefined,
}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<RiskListScreenQuery>>();
  const data = usePreloadedQuery<RiskListScreenQuery>(query, queryRef);
  const { riskType, risks } = data;
  const { filter, sort, withType } = queryRef.variables;
  const paths = useRiskPaths();
  const isFree = useIsFree();
  if (isFree && filter.kind === 'VULNERABILITY')
    return (
      <Screen title="Vulnerabilities">
        <VulnerabilityUpsell />
      </Screen>
    );
  if (!risks || (withType && !riskType)) return <Navigate to="/404" replace />;

  const title = filter.name ?? riskType?.name ?? (filter.kind && 'Vulnerabilities');
  const trail =
    riskType && title
      ? [{ ...paths.root, to: paths.screen('risk-types') }, { label: title }]
      : undefined;
  return (
    <RisksFrame
      profile={data}
      title={title ?? undefined}
      description={filter.name ? riskType?.name : riskType?.description}
      trail={trail}
      filter={filter}
    >
      {!title && <ViewTabs />}
      <RiskFilters />
      <RiskTable risks={risks} filter={filter} sort={sort} empty={<NoRisks filter={filter} />} />
    </RisksFrame>
  );
}
