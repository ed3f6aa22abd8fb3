import { Button } from '@chakra-ui/react';
import { Grid2x2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFragment } from 'react-relay';
import { useNavigate } from 'react-router';
import type { row_assets$key } from '../../../__generated__/row_assets.graphql';
import { useWorkspace } from '../../../app/workspace';
import { MenuButton } from '../../../ui/menus';
import { Panel } from '../../../ui/Panel';
import { DataTable } from '../../../ui/table/DataTable';
import { Pagination } from '../../../ui/table/Pagination';
import { SelectionBar } from '../../../ui/table/SelectionBar';
import { DecisionButtons } from '../editing/DecisionButtons';
import { RatingDialog } from '../editing/RatingDialog';
import { TagMenu } from '../editing/TagMenu';
import { useDecisions } from '../editing/use-decisions';
import { useEdits } from '../editing/use-edits';
import { columnsOf } from './columns';
import { SORT_KEYS } from './filter';
import type { AssetList } from './lists';
import { assetRows, type AssetRow } from './row';

interface AssetTableProps {
  assets: row_assets$key;
  list: AssetList;
  /** Shown when there are no rows. */
  empty: ReactNode;
}

export function AssetTable({ assets: assetsKey, list, empty }: AssetTableProps): ReactNode {
  const { can, path } = useWorkspace();
  const navigate = useNavigate();
  const assets = useFragment(assetRows, assetsKey);
  const edits = useEdits();
  const decide = useDecisions(assets.__id);
  const [selectedIds, setSelectedIds] = useState<ReadonlySet<string>>(new Set());
  const [rated, setRated] = useState<readonly AssetRow[]>();
  if (assets.totalCount === 0) return <Panel flush>{empty}</Panel>;

  const mayEdit = can('assets:update');
  const mayReview = can('assets:approve');
  const selected = assets.nodes.filter(({ id }) => selectedIds.has(id));
  const selection = {
    ids: selectedIds,
    onChange: setSelectedIds,
    nameOf: (row: AssetRow) => row.unicode ?? row.value,
  };
  return (
    <>
      <Panel flush>
        <DataTable
          label={list.title}
          rows={assets.nodes}
          sortKeys={SORT_KEYS}
          selection={mayEdit || mayReview ? selection : undefined}
          onOpen={(row) => void navigate(path(`assets/${row.uuid}`))}
          columns={columnsOf(list, {
            onRate: mayEdit ? (row) => setRated([row]) : undefined,
            decide: mayReview ? decide : undefined,
          })}
        />
        <Pagination totalCount={assets.totalCount} pageInfo={assets.pageInfo} />
      </Panel>
      <SelectionBar count={selected.length} onClear={() => setSelectedIds(new Set())}>
        {mayEdit && !list.standing && (
          <Button size="sm" variant="outline" onClick={() => setRated(selected)}>
            <Grid2x2 /> Set rating
          </Button>
        )}
        {mayEdit && (
          <TagMenu
            trigger={<MenuButton>Set tags</MenuButton>}
            isChosen={(tag) => selected.every(({ tags }) => tags?.some(({ id }) => id === tag.id))}
            onChange={(tag, isOn) => edits.setTag(selected, tag.id, isOn)}
          />
        )}
        <DecisionButtons assets={selected} decide={decide} />
      </SelectionBar>
      {rated && (
        <RatingDialog
          assets={rated}
          onRate={(index) => edits.rate(rated, index)}
          onClose={() => setRated(undefined)}
        />
      )}
    </>
  );
}
