import { Alert, Box, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { SeverityBadge } from '../../ui/badges';
import { ShortList } from '../../ui/displays';
import { countOf, formatNumber, titleCase } from '../../ui/format';
import { DataTable } from '../../ui/table/DataTable';
import { LEAK_EXPORT, type ScanImport } from './use-import';

const OUTCOMES = {
  CREATED: 'New',
  REOPENED: 'Reopened',
  UPDATED: 'Seen again',
  UNCHANGED: 'Unchanged',
  RESOLVED: 'Resolved',
};

/** What a file holds, and what it did or would do. */
export function ImportSummary({
  fileName,
  result,
}: {
  fileName: string;
  result: ScanImport;
}): ReactNode {
  const counts = [
    [OUTCOMES.CREATED, result.createdCount],
    [OUTCOMES.REOPENED, result.reopenedCount],
    [OUTCOMES.UPDATED, result.updatedCount - result.reopenedCount],
    [OUTCOMES.UNCHANGED, result.unchangedCount],
    [OUTCOMES.RESOLVED, result.resolvedCount],
  ] as const;
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const isLeaks = result.format === LEAK_EXPORT;
  const contents = [
    ...(isLeaks ? [] : [countOf(result.hostCount, 'host'), countOf(result.portCount, 'open port')]),
    countOf(result.recordCount, 'record'),
  ];
  return (
    <Stack gap="4">
      <div>
        <Text fontWeight="medium" overflowWrap="anywhere">
          {fileName}
        </Text>
        <Text color="fg.muted">
          {[titleCase(result.format.replace('-', '_')), ...contents].join(' · ')}
        </Text>
      </div>
      <SimpleGrid as="dl" columns={5} gap="2">
        {counts.map(([label, count]) => (
          <Box key={label} px="3" py="2" rounded="md" bg="bg.subtle" borderWidth="1px">
            <Text as="dt" color="fg.muted" fontSize="xs">
              {label}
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
      {isLeaks && (
        <Text color="fg.muted">
          {total === 0 && 'No findings detected. '}Only rows for your verified domains, people and
          search terms are kept. Passwords are stored encrypted.
        </Text>
      )}
      {total === 0 && !isLeaks && (
        <Text color="fg.muted">
          No findings detected. The hosts and ports in the file still become assets.
        </Text>
      )}
      {result.rejectedCount > 0 && (
        <Alert.Root status="warning" size="sm">
          <Alert.Indicator />
          <Alert.Content>
            <Alert.Title>
              {countOf(result.rejectedCount, 'row')} could not be read. The rest can be used
              {isLeaks ? '.' : ', but such a file resolves nothing.'}
            </Alert.Title>
            <ShortList
              items={result.rejectedRows.map(({ row, reason }) => `Row ${row}: ${reason}`)}
            />
          </Alert.Content>
        </Alert.Root>
      )}
      {result.preview.length > 0 && (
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
            rows={result.preview.map((row, index) => ({ ...row, id: String(index) }))}
            columns={[
              {
                header: 'Severity',
                width: '7.5rem',
                cell: (row) => <SeverityBadge severity={row.severity} />,
              },
              { header: 'Risk', cell: (row) => row.name },
              {
                header: isLeaks ? 'Address or term' : 'Asset',
                width: '30%',
                cell: (row) => row.assetName,
              },
              { header: 'Outcome', width: '28', cell: (row) => OUTCOMES[row.outcome] },
            ]}
          />
          {total > result.preview.length && (
            <Text p="3" color="fg.muted" textAlign="center">
              and {formatNumber(total - result.preview.length)} more
            </Text>
          )}
        </Box>
      )}
    </Stack>
  );
}
