import { Badge, Box, Button, HStack, Text } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWorkspace } from '../../../app/workspace';
import { AppLink } from '../../../ui/AppLink';
import { SeverityBadge } from '../../../ui/badges';
import { TagBadges, Time } from '../../../ui/displays';
import { countOf, formatNumber } from '../../../ui/format';
import { DecisionButtons } from '../editing/DecisionButtons';
import type { Decide } from '../editing/use-decisions';
import { KINDS } from '../kinds';
import { Muted, RatingBadge, StandingBadge } from '../labels';
import type { AssetList } from './lists';
import type { AssetColumn, AssetRow } from './row';
import { FOUND_BY, TYPE_COLUMNS } from './type-columns';

function Name({ row, list }: { row: AssetRow; list: AssetList }): ReactNode {
  const { path } = useWorkspace();
  const unfinished = `Could not finish ${countOf(row.unfinishedCheckCount, 'check')}`;
  const notes = [
    list.standing && KINDS[row.type].one,
    row.unicode && row.type !== 'SOFTWARE' && row.value,
    list.standing && row.provider,
    row.type === 'SOFTWARE' && !list.type && row.host?.label,
    row.facts.repository?.description,
  ].filter(Boolean);
  return (
    <>
      <HStack gap="2">
        <AppLink to={path(`assets/${row.uuid}`)} title={row.value} fontWeight="medium" truncate>
          {row.label}
        </AppLink>
        {row.isPrimary && <Badge colorPalette="brand">Primary</Badge>}
        {!list.standing && row.standing !== 'IN_SCOPE' && <StandingBadge standing={row.standing} />}
        {row.isOverLimit && <Badge title="Past the licence's limit">Not monitored</Badge>}
        {row.isMonitored && row.unfinishedCheckCount > 0 && (
          <Box role="img" aria-label={unfinished} title={unfinished} color="medium.fg">
            <TriangleAlert size={14} />
          </Box>
        )}
      </HStack>
      {notes.length > 0 && (
        <Text color="fg.muted" fontSize="xs" truncate title={notes.join(' · ')}>
          {notes.join(' · ')}
        </Text>
      )}
    </>
  );
}

/** Risks are recorded on hosts and ports, so a dash would make a site or its software look clean. */
function HostRisks({ row }: { row: AssetRow }): ReactNode {
  const { path } = useWorkspace();
  const host = [row.host, row.host?.host].find((asset) => asset?.riskCount);
  if (!host || row.type === 'PORT') return <Muted />;
  return (
    <AppLink
      to={`${path('risks')}?affectable_uuid=${host.uuid}`}
      title={`${host.label} has ${countOf(host.riskCount, 'active risk')}`}
      color="fg.muted"
      fontWeight="normal"
    >
      {formatNumber(host.riskCount)} on its host
    </AppLink>
  );
}

function Risks({ row }: { row: AssetRow }): ReactNode {
  const { path } = useWorkspace();
  if (!row.severity) return <HostRisks row={row} />;
  return (
    <AppLink
      to={`${path('risks')}?affectable_uuid=${row.uuid}`}
      title={countOf(row.riskCount, 'active risk')}
    >
      <SeverityBadge severity={row.severity} /> {formatNumber(row.riskCount)}
    </AppLink>
  );
}

function Rating({ row, onRate }: { row: AssetRow; onRate?: (row: AssetRow) => void }): ReactNode {
  const badge = row.rating > 0 && <RatingBadge rating={row.rating} band={row.ratingBand} />;
  if (!onRate) return badge || <Muted />;
  return (
    <Button
      variant="plain"
      size="xs"
      px="0"
      minW="0"
      color="fg.subtle"
      fontWeight="normal"
      _hover={{ color: 'fg' }}
      title={`Rate ${row.label}`}
      onClick={() => onRate(row)}
    >
      {badge || 'Rate'}
    </Button>
  );
}

function reasonOf({ via, standing, standingReason }: AssetRow): ReactNode {
  // Someone who must decide wants the evidence first. Everyone else wants the verdict.
  const lines = [standingReason, via?.evidence].filter(Boolean);
  const [first, second] = standing === 'PENDING' ? lines.reverse() : lines;
  return (
    <Box whiteSpace="normal" overflowWrap="anywhere" py="1">
      <Text>{first}</Text>
      <Text color="fg.muted" fontSize="xs">
        {second}
      </Text>
    </Box>
  );
}

interface RowActions {
  /** Left out for someone who may not rate. */
  onRate?: (row: AssetRow) => void;
  /** Left out for someone who may not review. */
  decide?: Decide;
}

export function columnsOf(
  list: AssetList,
  { onRate, decide }: RowActions,
): (AssetColumn | false)[] {
  const name: AssetColumn = {
    header: list.type ? KINDS[list.type].one : 'Asset',
    sortKey: 'VALUE',
    cell: (row) => <Name row={row} list={list} />,
  };
  const tags: AssetColumn = {
    header: 'Tags',
    width: '32',
    cell: (row) => (row.tags?.length ? <TagBadges tags={row.tags} /> : <Muted />),
  };
  if (list.standing) {
    return [
      { ...name, width: '28%' },
      { header: list.standing === 'PENDING' ? 'Evidence' : 'Reason', cell: reasonOf },
      list.standing === 'DEPENDENCY' && tags,
      {
        header: 'First Seen',
        sortKey: 'FIRST_SEEN_AT',
        width: '32',
        isOptional: true,
        cell: (row) => <Time value={row.firstSeenAt} />,
      },
      decide !== undefined &&
        list.standing !== 'DEPENDENCY' && {
          header: 'Decision',
          hideHeader: true,
          width: list.standing === 'PENDING' ? '14.5rem' : '32',
          cell: (row) => (
            <HStack justify="end" wrap="wrap">
              <DecisionButtons assets={[row]} decide={decide} size="xs" />
            </HStack>
          ),
        },
    ];
  }
  const type: AssetColumn = {
    header: 'Type',
    sortKey: 'TYPE',
    width: '40',
    cell: (row) => KINDS[row.type].one,
  };
  return [
    name,
    ...(list.type ? TYPE_COLUMNS[list.type] : [type, FOUND_BY]),
    { header: 'Risks', sortKey: 'SEVERITY', width: '8.25rem', cell: (row) => <Risks row={row} /> },
    {
      header: 'Rating',
      sortKey: 'RATING',
      width: '6.25rem',
      cell: (row) => <Rating row={row} onRate={onRate} />,
    },
    tags,
    {
      header: 'Last Seen',
      sortKey: 'LAST_SEEN_AT',
      width: '32',
      isOptional: true,
      cell: (row) => <Time value={row.lastSeenAt} />,
    },
  ];
}
