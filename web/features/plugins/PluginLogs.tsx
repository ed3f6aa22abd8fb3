import { Badge, HStack, Spacer, Text } from '@chakra-ui/react';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useSearchParams } from 'react-router';
import type { PluginLogs_logs$key } from '../../__generated__/PluginLogs_logs.graphql';
import { useWorkspace } from '../../app/workspace';
import { Time } from '../../ui/displays';
import { optionsOf } from '../../ui/options';
import { titleCase } from '../../ui/format';
import { FilterMenu } from '../../ui/menus';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { useAddressChange } from '../../ui/table/use-address';
import { DemoBadge } from '../checks/labels';
import { ClearLogs } from './ClearLogs';
import { formatDuration } from './labels';

const fragment = graphql`
  fragment PluginLogs_logs on PluginLogConnection {
    totalCount
    pageInfo {
      currentPage
      lastPage
    }
    nodes {
      id
      status
      subject
      message
      durationMs
      isDemo
      createdAt
      company {
        name
      }
    }
  }
`;

const STATUSES = ['SUCCESS', 'CAUTION', 'WARNING', 'ERROR', 'INFORMATIONAL'] as const;
const PALETTES = {
  SUCCESS: 'low',
  CAUTION: 'medium',
  WARNING: 'high',
  ERROR: 'critical',
  INFORMATIONAL: 'informational',
};

export function readStatuses(params: URLSearchParams): (typeof STATUSES)[number][] {
  const asked = params.get('status')?.toUpperCase().split(',') ?? [];
  return STATUSES.filter((status) => asked.includes(status));
}

export function PluginLogs(props: { pluginId: string; logs: PluginLogs_logs$key }): ReactNode {
  const { nodes, totalCount, pageInfo } = useFragment(fragment, props.logs);
  const { can } = useWorkspace();
  const [params] = useSearchParams();
  const changeAddress = useAddressChange();
  const statuses = readStatuses(params);
  const isFiltered = statuses.length > 0 || params.has('search');
  return (
    <Panel title="Logs" flush>
      <HStack px="4" pb="3">
        <SearchBox placeholder="Search logs" />
        <FilterMenu
          label="Status"
          options={optionsOf(STATUSES)}
          chosen={statuses}
          onChange={(chosen) => changeAddress({ status: chosen.join().toLowerCase() || null })}
        />
        <Spacer />
        {can('checks:update') && (totalCount > 0 || isFiltered) && (
          <>
            <ClearLogs pluginId={props.pluginId} kind="errors" />
            <ClearLogs pluginId={props.pluginId} kind="all" />
          </>
        )}
      </HStack>
      {nodes.length > 0 ? (
        <>
          <DataTable
            label="Logs"
            rows={nodes}
            columns={[
              {
                header: 'Status',
                width: '32',
                cell: ({ status }) => (
                  <Badge colorPalette={PALETTES[status]} variant="surface">
                    {titleCase(status)}
                  </Badge>
                ),
              },
              {
                header: 'Message',
                cell: ({ message, subject, durationMs }) => (
                  <>
                    <Text whiteSpace="normal" overflowWrap="anywhere">
                      {message}
                    </Text>
                    {subject && (
                      <Text color="fg.muted" fontSize="xs" truncate>
                        {subject}
                        {typeof durationMs === 'number' && ` · ${formatDuration(durationMs)}`}
                      </Text>
                    )}
                  </>
                ),
              },
              {
                header: 'Company',
                width: '52',
                cell: ({ company, isDemo }) => (
                  <HStack>
                    <Text truncate color={company ? undefined : 'fg.muted'}>
                      {company?.name ?? '–'}
                    </Text>
                    {isDemo && <DemoBadge />}
                  </HStack>
                ),
              },
              { header: 'Time', width: '36', cell: ({ createdAt }) => <Time value={createdAt} /> },
            ]}
          />
          <Pagination totalCount={totalCount} pageInfo={pageInfo} />
        </>
      ) : (
        <Empty
          icon={<ScrollText />}
          title={isFiltered ? 'No results found.' : 'Nothing to report.'}
          hint="Each scan adds a summary here, and a line for the first few runs that went wrong."
        />
      )}
    </Panel>
  );
}
