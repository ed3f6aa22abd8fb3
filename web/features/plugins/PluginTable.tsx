import { HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useNavigate } from 'react-router';
import type { PluginTable_plugins$key } from '../../__generated__/PluginTable_plugins.graphql';
import { AppLink } from '../../ui/AppLink';
import { DataTable } from '../../ui/table/DataTable';
import { ProBadge, RunStatusLabel, scheduleLabel } from '../checks/labels';
import { EfficiencyBadge, eventsLabel, formatPercent, OnlineBadge } from './labels';

const fragment = graphql`
  fragment PluginTable_plugins on Plugin @relay(plural: true) {
    id
    slug
    name
    isPro
    status
    isOnline
    offlineReason
    watchedEvents
    schedule {
      frequency
      interval
    }
    statistics {
      errorRate
      efficiency
      efficiencyLevel
      companyCount
      updatedCompanyCount
    }
  }
`;

const EVENTS_SHOWN = 2;

export function PluginTable({
  label,
  plugins,
}: {
  label: string;
  plugins: PluginTable_plugins$key;
}): ReactNode {
  const rows = useFragment(fragment, plugins);
  const navigate = useNavigate();
  return (
    <DataTable
      label={label}
      rows={rows}
      onOpen={({ slug }) => void navigate(`/admin/osint-plugins/${slug}`)}
      columns={[
        {
          header: 'Plugin',
          cell: ({ slug, name, isPro, watchedEvents }) => (
            <>
              <HStack>
                <AppLink to={`/admin/osint-plugins/${slug}`} fontWeight="medium" truncate>
                  {name}
                </AppLink>
                {isPro && <ProBadge />}
              </HStack>
              <Text color="fg.muted" fontSize="xs" truncate title={eventsLabel(watchedEvents)}>
                {eventsLabel(watchedEvents, EVENTS_SHOWN)}
              </Text>
            </>
          ),
        },
        { header: 'Status', width: '28', cell: ({ status }) => <RunStatusLabel status={status} /> },
        {
          header: 'Health',
          width: '20',
          cell: (plugin) => (
            <OnlineBadge isOnline={plugin.isOnline} reason={plugin.offlineReason} />
          ),
        },
        {
          header: 'Schedule',
          width: '32',
          isOptional: true,
          cell: ({ schedule }) => scheduleLabel(schedule.interval, schedule.frequency),
        },
        {
          header: 'Up to date',
          width: '24',
          isOptional: true,
          cell: ({ statistics }) =>
            `${statistics.updatedCompanyCount} of ${statistics.companyCount}`,
        },
        {
          header: 'Error rate',
          width: '20',
          cell: ({ statistics }) => formatPercent(statistics.errorRate),
        },
        {
          header: 'Efficiency',
          width: '24',
          cell: ({ statistics }) => (
            <EfficiencyBadge value={statistics.efficiency} level={statistics.efficiencyLevel} />
          ),
        },
      ]}
    />
  );
}
