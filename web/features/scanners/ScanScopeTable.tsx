import { Box, Button, HStack, Switch } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  ScanScopeTable_scopes$data,
  ScanScopeTable_scopes$key,
} from '../../__generated__/ScanScopeTable_scopes.graphql';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Time } from '../../ui/displays';
import { Panel } from '../../ui/Panel';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SelectionBar } from '../../ui/table/SelectionBar';
import { AssetLink, Muted, RatingBadge } from '../assets/labels';
import { SCOPE_KINDS, SCOPE_SORT_KEYS, type ScopeKind } from './scope-kinds';
import { findingsIn, isUnderWay, Remark, ScanState } from './states';
import { useRuns } from './use-runs';
import type { SwitchScopes } from './use-scope-switch';

type Row = ScanScopeTable_scopes$data['nodes'][number];

const fragment = graphql`
  fragment ScanScopeTable_scopes on ScanScopeConnection {
    totalCount
    pageInfo {
      currentPage
      lastPage
    }
    nodes {
      id
      isEnabled
      obstacle
      asset {
        id
        uuid
        type
        label
        value
        rating
        ratingBand
      }
      lastResult {
        status
        progress
        note
        findingCount
        raisedCount
        resolvedCount
        finishedAt
      }
    }
  }
`;

function LastResult({ row: { lastResult: result, obstacle, asset } }: { row: Row }): ReactNode {
  const { path } = useWorkspace();
  if (!result) return <Muted>Never scanned</Muted>;
  return (
    <>
      <HStack>
        <ScanState scan={result} />
        {result.finishedAt && (
          <Box color="fg.muted" fontSize="xs">
            <Time value={result.finishedAt} />
          </Box>
        )}
      </HStack>
      {result.status === 'COMPLETE' && (
        <Remark>
          {result.findingCount > 0 ? (
            <AppLink to={path(`assets/${asset?.uuid}`)} textDecoration="underline">
              {findingsIn(result)}
            </AppLink>
          ) : (
            findingsIn(result)
          )}
        </Remark>
      )}
      {result.note && result.note !== obstacle && <Remark>{result.note}</Remark>}
    </>
  );
}

interface ScanScopeTableProps {
  scopes: ScanScopeTable_scopes$key;
  kind: ScopeKind;
  /** False while the scanner cannot run for the company. */
  isRunnable: boolean;
  onSwitch: SwitchScopes;
}

export function ScanScopeTable({
  scopes,
  kind,
  isRunnable,
  onSwitch,
}: ScanScopeTableProps): ReactNode {
  const { can } = useWorkspace();
  const { nodes: rows, totalCount, pageInfo } = useFragment(fragment, scopes);
  const { start, isBusy } = useRuns();
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const { header, scanner } = SCOPE_KINDS[kind];
  const selected = rows.filter(({ id }) => ids.has(id));
  const mayEdit = can('assets:update');
  const mayScan = can('assets:schedule') && isRunnable;
  const isReady = (row: Row): boolean =>
    row.isEnabled && !row.obstacle && !isUnderWay(row.lastResult);
  const scan = (chosen: readonly Row[]): void =>
    start(
      scanner,
      chosen.flatMap(({ asset }) => asset?.id ?? []),
    );
  const nameOf = ({ asset }: Row): string => asset?.value ?? '';
  const bulk = (label: string, chosen: Row[], act: (chosen: Row[]) => void): ReactNode => (
    <Button
      size="xs"
      variant="outline"
      disabled={chosen.length === 0}
      onClick={() => {
        act(chosen);
        setIds(new Set());
      }}
    >
      {label}
    </Button>
  );
  return (
    <>
      <Panel flush>
        <DataTable
          label="Scan scope"
          rows={rows}
          sortKeys={SCOPE_SORT_KEYS}
          selection={mayEdit ? { ids, onChange: setIds, nameOf } : undefined}
          columns={[
            {
              header,
              sortKey: 'VALUE',
              cell: ({ asset, obstacle }) => (
                <>
                  {asset && <AssetLink asset={asset} />}
                  {obstacle && <Remark>Cannot be scanned. {obstacle}</Remark>}
                </>
              ),
            },
            {
              header: 'Rating',
              sortKey: 'RATING',
              width: '24',
              cell: ({ asset }) =>
                asset?.rating ? (
                  <RatingBadge rating={asset.rating} band={asset.ratingBand} />
                ) : (
                  <Muted />
                ),
            },
            { header: 'Last result', width: '28%', cell: (row) => <LastResult row={row} /> },
            {
              header: 'Enabled',
              width: '20',
              cell: (row) => (
                <Switch.Root
                  size="sm"
                  colorPalette="brand"
                  checked={row.isEnabled}
                  disabled={!mayEdit}
                  onCheckedChange={({ checked }) => onSwitch([row], checked)}
                >
                  <Switch.HiddenInput />
                  <Switch.Control />
                  <Switch.Label srOnly>Enable {nameOf(row)}</Switch.Label>
                </Switch.Root>
              ),
            },
            mayScan && {
              header: 'Actions',
              hideHeader: true,
              width: '24',
              cell: (row) =>
                isReady(row) && (
                  <Button
                    size="2xs"
                    variant="outline"
                    aria-label={`Scan now: ${nameOf(row)}`}
                    disabled={isBusy}
                    onClick={() => scan([row])}
                  >
                    Scan now
                  </Button>
                ),
            },
          ]}
        />
        <Pagination totalCount={totalCount} pageInfo={pageInfo} />
      </Panel>
      <SelectionBar count={selected.length} onClear={() => setIds(new Set())}>
        {bulk(
          'Enable',
          selected.filter((row) => !row.isEnabled),
          (chosen) => onSwitch(chosen, true),
        )}
        {bulk(
          'Disable',
          selected.filter((row) => row.isEnabled),
          (chosen) => onSwitch(chosen, false),
        )}
        {mayScan && bulk('Scan now', selected.filter(isReady), scan)}
      </SelectionBar>
    </>
  );
}
