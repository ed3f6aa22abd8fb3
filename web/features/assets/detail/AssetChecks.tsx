import { Badge, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  AssetCheckOutcome,
  AssetChecks_asset$key,
} from '../../../__generated__/AssetChecks_asset.graphql';
import { Time } from '../../../ui/displays';
import { Panel } from '../../../ui/Panel';
import { DataTable } from '../../../ui/table/DataTable';
import { Muted } from '../labels';

const OUTCOMES: Record<AssetCheckOutcome | 'NEVER', { label: string; palette: string }> = {
  COMPLETE: { label: 'Complete', palette: 'low' },
  PARTIAL: { label: 'Partly checked', palette: 'medium' },
  FAILED: { label: 'Could not check', palette: 'high' },
  SKIPPED: { label: 'Skipped', palette: 'informational' },
  NEVER: { label: 'Never checked', palette: 'unset' },
};

function Outcome({ outcome }: { outcome: AssetCheckOutcome | null | undefined }): ReactNode {
  const { label, palette } = OUTCOMES[outcome ?? 'NEVER'];
  return (
    <Badge colorPalette={palette} variant="surface">
      {label}
    </Badge>
  );
}

export function AssetChecks({ asset }: { asset: AssetChecks_asset$key }): ReactNode {
  const { checks, isMonitored } = useFragment(
    graphql`
      fragment AssetChecks_asset on Asset {
        isMonitored
        checks {
          key
          name
          outcome
          note
          checkedAt
        }
      }
    `,
    asset,
  );
  if (!checks) return null;
  if (checks.length === 0) {
    return (
      <Panel title="Checks">
        <Muted>
          {isMonitored
            ? 'No check runs on it directly. It is kept current by the one that found it.'
            : 'It has never been checked, as it is not monitored.'}
        </Muted>
      </Panel>
    );
  }
  return (
    <Panel title="Checks" flush>
      <DataTable
        label="Checks"
        rows={checks.map((check) => ({ ...check, id: check.key }))}
        columns={[
          {
            header: 'Check',
            cell: ({ name, note }) => (
              <>
                {name}
                <Text color="fg.muted" fontSize="xs" whiteSpace="normal" overflowWrap="anywhere">
                  {note}
                </Text>
              </>
            ),
          },
          { header: 'Outcome', width: '36', cell: ({ outcome }) => <Outcome outcome={outcome} /> },
          {
            header: 'When',
            width: '36',
            cell: ({ checkedAt }) => (checkedAt ? <Time value={checkedAt} /> : <Muted />),
          },
        ]}
      />
    </Panel>
  );
}
