import { Badge, chakra, HStack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  LookAlikeTable_lookAlikes$data,
  LookAlikeTable_lookAlikes$key,
} from '../../__generated__/LookAlikeTable_lookAlikes.graphql';
import { Defanged } from '../../ui/Defanged';
import { Time } from '../../ui/displays';
import { DataTable } from '../../ui/table/DataTable';
import { EvidenceScore, KIND_LABELS, SignBadge, STATE_LABELS } from './labels';
import { LookAlikeDrawer } from './LookAlikeDrawer';

type Row = LookAlikeTable_lookAlikes$data[number];

export const SORT_KEYS = [
  { key: 'SCORE', direction: 'DESC' },
  { key: 'DOMAIN', direction: 'ASC' },
  { key: 'FIRST_SEEN_AT', direction: 'DESC' },
] as const;

const fragment = graphql`
  fragment LookAlikeTable_lookAlikes on LookAlike @relay(plural: true) {
    id
    domain
    unicodeDomain
    original
    kind
    state
    score
    signs {
      kind
    }
    note
    firstSeenAt
    ...LookAlikeDrawer_lookAlike
  }
`;

function Evidence({ state, signs, note }: Row): ReactNode {
  if (state !== 'REGISTERED') return <Text color="fg.muted">{STATE_LABELS[state]}</Text>;
  return (
    <HStack gap="1" wrap="wrap">
      {signs.map(({ kind }) => (
        <SignBadge key={kind} kind={kind} />
      ))}
      {signs.length === 0 && !note && <Text color="fg.muted">Only that it is registered</Text>}
      {note && (
        <Badge variant="outline" title={note}>
          Could not check
        </Badge>
      )}
    </HStack>
  );
}

export function LookAlikeTable({
  lookAlikes,
}: {
  lookAlikes: LookAlikeTable_lookAlikes$key;
}): ReactNode {
  const rows = useFragment(fragment, lookAlikes);
  const [opened, open] = useState<Row>();
  const name = (row: Row): ReactNode => (
    <>
      <chakra.button
        cursor="pointer"
        focusVisibleRing="outside"
        _hover={{ textDecoration: 'underline' }}
        onClick={() => open(row)}
      >
        <Defanged value={row.unicodeDomain} fontWeight="medium" />
      </chakra.button>
      <Text color="fg.muted" fontSize="xs" truncate>
        {KIND_LABELS[row.kind]} ·{' '}
        {row.domain === row.unicodeDomain ? row.original : <Defanged value={row.domain} />}
      </Text>
    </>
  );
  return (
    <>
      {rows.length > 0 && (
        <DataTable
          label="Look-alike domains"
          rows={rows}
          sortKeys={SORT_KEYS}
          onOpen={open}
          columns={[
            { header: 'Score', sortKey: 'SCORE', width: '32', cell: EvidenceScore },
            { header: 'Domain', sortKey: 'DOMAIN', width: '30%', cell: name },
            { header: 'Evidence', cell: Evidence },
            {
              header: 'First seen',
              sortKey: 'FIRST_SEEN_AT',
              width: '32',
              cell: (row) => <Time value={row.firstSeenAt} />,
            },
          ]}
        />
      )}
      {opened && <LookAlikeDrawer lookAlike={opened} onClose={() => open(undefined)} />}
    </>
  );
}
