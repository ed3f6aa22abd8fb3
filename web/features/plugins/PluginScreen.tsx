import { Grid, HStack, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData, type LoaderFunctionArgs } from 'react-router';
import type { PluginScreenQuery } from '../../__generated__/PluginScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { EVERY_MINUTE, useRefresh } from '../../app/use-refresh';
import { Notice } from '../../ui/Notice';
import { Screen } from '../../ui/Screen';
import { readSearch, tableVariables } from '../../ui/table/view';
import { ADMIN_TABS } from '../checks/AdminChecksFrame';
import { ProBadge, RunStatusLabel } from '../checks/labels';
import { OnlineBadge } from './labels';
import { PluginAbout } from './PluginAbout';
import { PluginFigures } from './PluginFigures';
import { PluginLogs, readStatuses } from './PluginLogs';
import { PluginSettingsForm } from './PluginSettingsForm';

const query = graphql`
  query PluginScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $slug: String!
    $statuses: [PluginLogStatus!]
    $search: String
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    plugin(slug: $slug) {
      id
      name
      description
      category
      isPro
      status
      isOnline
      offlineReason
      ...PluginAbout_plugin
      ...PluginSettingsForm_plugin
      statistics {
        ...PluginFigures_statistics
      }
      logs(statuses: $statuses, search: $search, first: $first, page: $page) {
        ...PluginLogs_logs
      }
    }
  }
`;

export function loader(args: LoaderFunctionArgs): Promise<PreloadedQuery<PluginScreenQuery>> {
  const load = screenLoader<PluginScreenQuery>(query, ({ url }) => {
    const { first, page } = tableVariables(url, [{ key: 'CREATED_AT', direction: 'DESC' }]);
    const filter = {
      statuses: readStatuses(url.searchParams),
      search: readSearch(url.searchParams),
    };
    return { slug: args.params.slug ?? '', first, page, ...filter };
  });
  // `screenLoader` takes every parameter for a uuid.
  return load({ ...args, params: {} });
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<PluginScreenQuery>>();
  const { plugin } = usePreloadedQuery<PluginScreenQuery>(query, queryRef);
  useRefresh(query, queryRef.variables, EVERY_MINUTE);
  if (!plugin) return <Navigate to="/404" replace />;
  return (
    <Screen
      title={plugin.name}
      description={plugin.description}
      trail={[
        { label: 'Checks', to: ADMIN_TABS.Checks },
        {
          label: 'OSINT Plugins',
          to: `${ADMIN_TABS['OSINT Plugins']}?category=${plugin.category.toLowerCase()}`,
        },
        { label: plugin.name },
      ]}
      actions={
        <HStack gap="3" h="8">
          <RunStatusLabel status={plugin.status} />
          {plugin.isPro && <ProBadge />}
          <OnlineBadge isOnline={plugin.isOnline} reason={plugin.offlineReason} />
        </HStack>
      }
    >
      {plugin.offlineReason && <Notice tone="warning" title={plugin.offlineReason} />}
      <Grid templateColumns="minmax(0, 2fr) minmax(19rem, 1fr)" gap="4" alignItems="start">
        <Stack gap="4">
          <PluginFigures statistics={plugin.statistics} />
          <PluginAbout plugin={plugin} />
        </Stack>
        <PluginSettingsForm key={plugin.id} plugin={plugin} />
      </Grid>
      {plugin.logs && <PluginLogs pluginId={plugin.id} logs={plugin.logs} />}
    </Screen>
  );
}
