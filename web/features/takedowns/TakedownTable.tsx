import { HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useNavigate } from 'react-router';
import type {
  TakedownTable_takedowns$data,
  TakedownTable_takedowns$key,
} from '../../__generated__/TakedownTable_takedowns.graphql';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Defanged } from '../../ui/Defanged';
import { Time } from '../../ui/displays';
import { DataTable } from '../../ui/table/DataTable';
import { StageLabel, TakedownBadges } from './badges';

export const TAKEDOWN_SORT_KEYS = [
  { key: 'CREATED_AT', direction: 'DESC' },
  { key: 'UPDATED_AT', direction: 'DESC' },
  { key: 'URL', direction: 'ASC' },
] as const;

const fragment = graphql`
  fragment TakedownTable_takedowns on Takedown @relay(plural: true) {
    id
    uuid
    url
    status
    createdAt
    updatedAt
    company {
      uuid
      name
    }
    requester {
      name
    }
    ...badges_takedown
  }
`;

type Row = TakedownTable_takedowns$data[number];

interface TakedownTableProps {
  takedowns: TakedownTable_takedowns$key;
  /** Rows of one company say who asked instead. */
  spansCompanies: boolean;
  isSortable?: boolean;
}

export function TakedownTable({
  takedowns,
  spansCompanies,
  isSortable,
}: TakedownTableProps): ReactNode {
  const rows = useFragment(fragment, takedowns);
  const { path } = useWorkspace();
  const navigate = useNavigate();
  const pathOf = (row: Row): string => path(`takedowns/${row.uuid}`, row.company?.uuid);
  return (
    <DataTable
      label="Takedowns"
      rows={rows}
      sortKeys={isSortable ? TAKEDOWN_SORT_KEYS : undefined}
      onOpen={(row) => void navigate(pathOf(row))}
      columns={[
        {
          header: 'URL',
          sortKey: 'URL',
          cell: (row) => (
            <AppLink to={pathOf(row)}>
              <Defanged value={row.url} />
            </AppLink>
          ),
        },
        spansCompanies
          ? { header: 'Company', width: '28', cell: (row) => row.company?.name }
          : {
              header: 'Requested By',
              width: '36',
              isOptional: true,
              cell: (row) => row.requester?.name ?? <Text color="fg.muted">–</Text>,
            },
        { header: 'Status', width: '28', cell: (row) => <StageLabel stage={row.status} /> },
        {
          header: 'Site',
          width: '52',
          cell: (row) => (
            <HStack gap="1" wrap="wrap">
              <TakedownBadges takedown={row} />
            </HStack>
          ),
        },
        {
          header: 'Requested',
          sortKey: 'CREATED_AT',
          width: '36',
          isOptional: spansCompanies,
          cell: (row) => <Time value={row.createdAt} />,
        },
        {
          header: 'Updated',
          sortKey: 'UPDATED_AT',
          width: '36',
          isOptional: true,
          cell: (row) => <Time value={row.updatedAt} />,
        },
      ]}
    />
  );
}
