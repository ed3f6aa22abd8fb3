import { Button, HStack, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, Navigate, useLoaderData, useNavigate } from 'react-router';
import type { OverviewScreenQuery } from '../../../__generated__/OverviewScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { useWorkspace } from '../../../app/workspace';
import { AppLink } from '../../../ui/AppLink';
import { SeverityBadge, StatusLabel } from '../../../ui/badges';
import { Time } from '../../../ui/displays';
import { Panel } from '../../../ui/Panel';
import { Empty } from '../../../ui/states';
import { DataTable } from '../../../ui/table/DataTable';
import { tableVariables } from '../../../ui/table/view';
import { LockedBadge } from '../../free-licence/LockedBadge';
import { ListEnd } from '../../free-licence/Unlisted';
import { GuardedBadge } from '../../people/labels';
import { UnguardButton } from '../UnguardButton';
import { Breakdowns } from './Breakdowns';
import { Geolocation } from './Geolocation';
import { ProfileFrame } from './ProfileFrame';

const query = graphql`
  query OverviewScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
    $sort: RiskSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    vipProfile(uuid: $uuid) {
      id
      isOwn
      ...ProfileFrame_profile
      ...Breakdowns_profile
      ...Geolocation_profile
      person {
        uuid
        guardedCount
        risks(sort: $sort, first: $first, page: $page) {
          totalCount
          unlistedCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            id
            uuid
            name
            assetName
            severity
            status
            isGuarded
            isLocked
            createdAt
          }
        }
      }
    }
  }
`;

const SORT_KEYS = [
  { key: 'SEVERITY', direction: 'ASC' },
  { key: 'STATUS', direction: 'ASC' },
  { key: 'CREATED_AT', direction: 'DESC' },
] as const;

export const loader = screenLoader<OverviewScreenQuery>(query, ({ url, params }) => ({
  ...tableVariables(url, SORT_KEYS),
  uuid: params.profileUuid ?? '',
}));

export function Component(): ReactNode {
  const { path } = useWorkspace();
  const navigate = useNavigate();
  const queryRef = useLoaderData<PreloadedQuery<OverviewScreenQuery>>();
  const profile = usePreloadedQuery<OverviewScreenQuery>(query, queryRef).vipProfile;
  if (!profile?.person) return <Navigate to="/404" replace />;
  const { uuid, guardedCount, risks } = profile.person;
  const pathOf = (risk: { uuid: string }): string => path(`people/${uuid}/risks/${risk.uuid}`);
  const triage = (
    <Button asChild size="xs" variant="outline">
      <Link to={path(`people/${uuid}/risk-types`)}>Filter and triage</Link>
    </Button>
  );
  return (
    <ProfileFrame
      profile={profile}
      page="Overview"
      actions={guardedCount > 0 && <UnguardButton profile={profile} />}
    >
      <SimpleGrid columns={2} gap="4">
        <Breakdowns profile={profile} />
        <Geolocation profile={profile} />
      </SimpleGrid>
      <Panel title="Records" action={triage} flush>
        {risks?.totalCount ? (
          <>
            <DataTable
              label="Records"
              rows={risks.nodes}
              sortKeys={SORT_KEYS}
              onOpen={(risk) => void navigate(pathOf(risk))}
              columns={[
                {
                  header: 'Severity',
                  sortKey: 'SEVERITY',
                  width: '7.25rem',
                  cell: (risk) => <SeverityBadge severity={risk.severity} />,
                },
                {
                  header: 'Risk',
                  cell: (risk) => (
                    <>
                      <HStack>
                        <AppLink to={pathOf(risk)} title={risk.name} fontWeight="medium" truncate>
                          {risk.name}
                        </AppLink>
                        {risk.isGuarded && <GuardedBadge />}
                        {risk.isLocked && <LockedBadge />}
                      </HStack>
                      <Text color="fg.muted" fontSize="xs" truncate>
                        {risk.assetName}
                      </Text>
                    </>
                  ),
                },
                {
                  header: 'Status',
                  sortKey: 'STATUS',
                  width: '32',
                  cell: (risk) => <StatusLabel status={risk.status} />,
                },
                {
                  header: 'Found',
                  sortKey: 'CREATED_AT',
                  width: '36',
                  cell: (risk) => <Time value={risk.createdAt} />,
                },
              ]}
            />
            <ListEnd list={risks} noun="risk" />
          </>
        ) : (
          <Empty
            title="No findings detected"
            hint="Add addresses and terms under Settings, and what is found on them appears here."
          />
        )}
      </Panel>
    </ProfileFrame>
  );
}
