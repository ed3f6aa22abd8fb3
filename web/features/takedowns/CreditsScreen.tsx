import { Button, Progress, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { Building2, Gavel, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData } from 'react-router';
import type { CreditsScreenQuery } from '../../__generated__/CreditsScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { formatNumber } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { Pagination } from '../../ui/table/Pagination';
import { tableVariables } from '../../ui/table/view';
import { SettingsScreen } from '../settings/SettingsScreen';
import { CreditsDrawer } from './CreditsDrawer';
import { TAKEDOWN_SORT_KEYS, TakedownTable } from './TakedownTable';
import { NO_CREDITS, NOT_LICENSED, TakedownUpsell } from './TakedownUpsell';

const query = graphql`
  query CreditsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $first: Int!
    $page: Int!
    $sort: TakedownSort!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        id
        takedownCredits {
          total
          used
          remaining
          isLicensed
        }
        takedowns(first: $first, page: $page, sort: $sort) {
          totalCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            ...TakedownTable_takedowns
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<CreditsScreenQuery>(query, ({ url }) =>
  tableVariables(url, TAKEDOWN_SORT_KEYS),
);

function Figure({ label, value }: { label: string; value: number | null | undefined }): ReactNode {
  return (
    <div role="group" aria-label={label}>
      <Text color="fg.muted" fontSize="xs">
        {label}
      </Text>
      <Text fontSize="2xl" fontWeight="semibold" lineHeight="short">
        {typeof value === 'number' ? formatNumber(value) : 'Unlimited'}
      </Text>
    </div>
  );
}

export function Component(): ReactNode {
  const { workspace } = usePreloadedQuery<CreditsScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<CreditsScreenQuery>>(),
  );
  const { viewer, can, path } = useWorkspace();
  const [isEditing, setEditing] = useState(false);
  const company = workspace?.company;
  if (!company?.takedownCredits || !company.takedowns) {
    return (
      <SettingsScreen page="Takedowns">
        <Empty
          icon={<Building2 />}
          title="Choose a company"
          hint="Each company has its own credits. Press Ctrl+Space to switch to one."
        />
      </SettingsScreen>
    );
  }
  const { takedowns } = company;
  const { total, used, remaining, isLicensed } = company.takedownCredits;
  if (!isLicensed && used === 0) {
    return (
      <SettingsScreen page="Takedowns">
        <TakedownUpsell />
      </SettingsScreen>
    );
  }
  const isLimited = typeof total === 'number';
  const edit = isLimited && viewer.isAdmin && can('companies:update') && (
    <Button size="xs" variant="outline" onClick={() => setEditing(true)}>
      <Pencil /> Edit credits
    </Button>
  );
  return (
    <SettingsScreen page="Takedowns">
      {remaining === 0 && <Notice tone="warning" title={isLicensed ? NO_CREDITS : NOT_LICENSED} />}
      <Panel title="Takedown Credits" action={edit}>
        <Stack gap="4">
          <SimpleGrid columns={3} maxW="lg">
            <Figure label="Available" value={remaining} />
            <Figure label="Used" value={used} />
            <Figure label="In all" value={total} />
          </SimpleGrid>
          {isLimited && total > 0 && (
            <Progress.Root value={Math.min(used, total)} max={total} size="sm" colorPalette="brand">
              <Progress.Track aria-label="Credits used">
                <Progress.Range />
              </Progress.Track>
            </Progress.Root>
          )}
          <Text color="fg.muted">
            {isLimited
              ? 'Each request uses one credit. Deleting a request while it is still open returns it.'
              : 'This company runs Parapet, so it has no limit.'}
          </Text>
        </Stack>
      </Panel>
      <Panel title="Credits Used" flush>
        {takedowns.totalCount > 0 ? (
          <>
            <TakedownTable takedowns={takedowns.nodes} spansCompanies={false} isSortable />
            <Pagination totalCount={takedowns.totalCount} pageInfo={takedowns.pageInfo} />
          </>
        ) : (
          <Empty icon={<Gavel />} title="No takedowns have been requested">
            <Button asChild size="sm" variant="outline">
              <Link to={path('takedowns')}>Go to takedowns</Link>
            </Button>
          </Empty>
        )}
      </Panel>
      {isEditing && isLimited && (
        <CreditsDrawer
          companyId={company.id}
          total={total}
          used={used}
          onClose={() => setEditing(false)}
        />
      )}
    </SettingsScreen>
  );
}
