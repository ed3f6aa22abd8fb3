import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { AssetRecords_asset$key } from '../../../__generated__/AssetRecords_asset.graphql';
import { Time } from '../../../ui/displays';
import { Panel } from '../../../ui/Panel';
import { DataTable } from '../../../ui/table/DataTable';

export function AssetRecords({ asset }: { asset: AssetRecords_asset$key }): ReactNode {
  const { records } = useFragment(
    graphql`
      fragment AssetRecords_asset on Asset {
        records {
          uuid
          type
          value
          firstSeenAt
        }
      }
    `,
    asset,
  );
  if (!records?.length) return null;
  return (
    <Panel title="DNS records" flush>
      <DataTable
        label="DNS records"
        rows={records.map((record) => ({ ...record, id: record.uuid }))}
        columns={[
          { header: 'Type', width: '24', cell: ({ type }) => type },
          {
            header: 'Value',
            cell: ({ value }) => (
              <Text fontFamily="mono" fontSize="xs" whiteSpace="pre-wrap" overflowWrap="anywhere">
                {value}
              </Text>
            ),
          },
          { header: 'First Seen', width: '32', cell: (row) => <Time value={row.firstSeenAt} /> },
        ]}
      />
    </Panel>
  );
}
