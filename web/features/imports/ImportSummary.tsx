import { Alert, Badge, Box, Button, Flex, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { ArrowRight, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { downloadFile } from '../../app/files';
import { useWorkspace } from '../../app/workspace';
import { SeverityBadge } from '../../ui/badges';
import { ShortList } from '../../ui/displays';
import { countOf, formatNumber } from '../../ui/format';
import { DataTable } from '../../ui/table/DataTable';
import type { ScanImport } from './use-import';
import { contentName, kindOf, LEAK_EXPORT, mayImport } from './wording';

type Outcome = ScanImport['preview'][number]['outcome'];

/** The headings of a preview's two columns. */
const HEADINGS = {
  RISKS: ['Risk', 'Asset'],
  DOMAINS: ['Domain', ''],
  IP_RANGES: ['Range', 'Label'],
  PEOPLE: ['Person', 'Department'],
  SUPPLIERS: ['Supplier', 'Domain'],
  COMPANIES: ['Company', 'Licence'],
} as const;

function outcomeName(outcome: Outcome, { kind }: ScanImport): string {
  const updated = kind ? 'Updated' : 'Seen again';
  return {
    CREATED: 'New',
    REOPENED: 'Reopened',
    UPDATED: updated,
    UNCHANGED: 'Unchanged',
    RESOLVED: 'Resolved',
  }[outcome];
}

function Counts({ result }: { result: ScanImport }): ReactNode {
  const counts: [Outcome, number | false][] = [
    ['CREATED', result.createdCount],
    ['REOPENED', (result.kind ?? 'RISKS') === 'RISKS' && result.reopenedCount],
    ['UPDATED', result.updatedCount - result.reopenedCount],
    ['UNCHANGED', result.unchangedCount],
    ['RESOLVED', !result.kind && result.resolvedCount],
  ];
  const shown = counts.flatMap(([outcome, count]) => (count === false ? [] : [{ outcome, count }]));
  return (
    <SimpleGrid as="dl" columns={shown.length} gap="2">
      {shown.map(({ outcome, count }) => (
        <Box key={outcome} px="3" py="2" rounded="md" bg="bg.subtle" borderWidth="1px">
          <Text as="dt" color="fg.muted" fontSize="xs">
            {outcomeName(outcome, result)}
          </Text>
          <Text
            as="dd"
            fontSize="xl"
            fontWeight="semibold"
            color={count === 0 ? 'fg.muted' : undefined}
          >
            {formatNumber(count)}
          </Text>
        </Box>
      ))}
    </SimpleGrid>
  );
}

function Columns({ result: { columns, dateOrder } }: { result: ScanImport }): ReactNode {
  const unused = columns
    .filter(({ heading, label }) => heading && !label)
    .map(({ heading }) => heading);
  return (
    <Stack gap="1.5">
      <Flex gap="1.5" wrap="wrap" role="group" aria-label="Columns that are used">
        {columns.map(
          ({ heading, label }, at) =>
            label && (
              <Badge key={at} variant="outline" fontWeight="normal">
                {heading && heading.toLowerCase() !== label.toLowerCase() && (
                  <>
                    {heading.slice(0, 40)} <ArrowRight size={11} aria-label="as" />
                  </>
                )}
                {label}
              </Badge>
            ),
        )}
      </Flex>
      <Text color="fg.muted" fontSize="xs" lineClamp={2} _empty={{ display: 'none' }}>
        {dateOrder && `Dates are read ${dateOrder === 'DAY_FIRST' ? 'day' : 'month'} first. `}
        {unused.length > 0 && `Left out: ${unused.join(', ')}.`}
      </Text>
    </Stack>
  );
}

function Problems({ result }: { result: ScanImport }): ReactNode {
  const { can } = useWorkspace();
  const { uuid, rejectedCount, warningCount, kind, format } = result;
  const rest =
    kind || format === LEAK_EXPORT
      ? 'The rest can be used.'
      : 'The rest can be used, but such a file resolves nothing.';
  const rows = [...result.rejectedRows, ...result.warningRows];
  return (
    <Alert.Root status="warning" size="sm">
      <Alert.Indicator />
      <Alert.Content overflowWrap="anywhere">
        <Alert.Title>
          {rejectedCount > 0 &&
            `${countOf(rejectedCount, 'row')} rejected. ${result.isDryRun ? rest : ''} `}
          {warningCount > 0 && `${countOf(warningCount, 'row')} with a warning.`}
        </Alert.Title>
        <ShortList items={rows.map(({ row, reason }) => `Row ${row}: ${reason}`)} />
      </Alert.Content>
      {mayImport(can, kindOf(kind)?.value) && (
        <Button
          size="xs"
          variant="outline"
          onClick={() =>
            void downloadFile(`/v1/imports/${uuid}/rejected/csv`, new URLSearchParams())
          }
        >
          <Download /> Download these rows
        </Button>
      )}
    </Alert.Root>
  );
}

function Preview({ result, total }: { result: ScanImport; total: number }): ReactNode {
  const [name, detail] =
    result.format === LEAK_EXPORT ? ['Risk', 'Address or term'] : HEADINGS[result.kind ?? 'RISKS'];
  const rows = result.preview.map((row, index) => ({ ...row, id: String(index) }));
  type Row = (typeof rows)[number];
  const severity = {
    header: 'Severity',
    width: '7.5rem',
    cell: (row: Row) => row.severity && <SeverityBadge severity={row.severity} />,
  };
  return (
    <Box
      maxH="72"
      overflowY="auto"
      borderWidth="1px"
      rounded="md"
      tabIndex={0}
      focusVisibleRing="outside"
    >
      <DataTable
        label="Preview"
        rows={rows}
        columns={[
          ...(name === 'Risk' ? [severity] : []),
          { header: name, cell: (row) => row.name },
          ...(detail ? [{ header: detail, width: '30%', cell: (row: Row) => row.assetName }] : []),
          { header: 'Outcome', width: '28', cell: (row) => outcomeName(row.outcome, result) },
        ]}
      />
      {total > rows.length && (
        <Text p="3" color="fg.muted" textAlign="center">
          and {formatNumber(total - rows.length)} more
        </Text>
      )}
    </Box>
  );
}

function remarkOn({ format, kind, status, hostCount }: ScanImport, total: number): string | false {
  const none = total === 0 && status === 'COMPLETE' ? 'No findings detected. ' : '';
  if (format === LEAK_EXPORT)
    return `${none}Only rows for your verified domains, people and search terms are kept. Passwords are stored encrypted.`;
  if (kind === 'DOMAINS')
    return 'New domains are in scope, unverified. They get only passive checks until you verify them.';
  if (kind === 'IP_RANGES')
    return "New ranges are not scanned until your provider's staff record an authorisation.";
  return (
    !kind &&
    none !== '' &&
    none + (hostCount > 0 ? 'The hosts and ports in the file still become assets.' : '')
  );
}

/** What a file holds, and what it did or would do. */
export function ImportSummary({ result }: { result: ScanImport }): ReactNode {
  const total =
    result.createdCount + result.updatedCount + result.unchangedCount + result.resolvedCount;
  const remark = remarkOn(result, total);
  const contents = [
    contentName(result),
    ...(result.hostCount > 0
      ? [countOf(result.hostCount, 'host'), countOf(result.portCount, 'open port')]
      : []),
    countOf(result.recordCount, result.kind ? 'row' : 'record'),
  ];
  return (
    <Stack gap="4">
      <div>
        <Text fontWeight="medium" overflowWrap="anywhere">
          {result.fileName}
        </Text>
        <Text color="fg.muted">{contents.join(' · ')}</Text>
      </div>
      {result.kind && <Columns result={result} />}
      <Counts result={result} />
      {remark && <Text color="fg.muted">{remark}</Text>}
      {result.rejectedCount + result.warningCount > 0 && <Problems result={result} />}
      {result.preview.length > 0 && <Preview result={result} total={total} />}
    </Stack>
  );
}
