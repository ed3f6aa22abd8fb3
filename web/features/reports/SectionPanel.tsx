import { Box, Grid, HStack, SimpleGrid, Stack, Table, Text } from '@chakra-ui/react';
import { Fragment, lazy, Suspense, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  SectionPanel_section$data,
  SectionPanel_section$key,
} from '../../__generated__/SectionPanel_section.graphql';
import { formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';

const TrendChart = lazy(() => import('../threat-scores/TrendChart'));

const fragment = graphql`
  fragment SectionPanel_section on ReportSection {
    title
    summary
    figures {
      label
      value
      tone
    }
    trend {
      day
      value
    }
    bars {
      label
      value
      tone
    }
    table {
      headers
      rowCount
      rows {
        cells {
          text
          detail
          tone
        }
      }
    }
  }
`;

type Section = SectionPanel_section$data;

function textColour(tone: string | null | undefined): string | undefined {
  return tone ? `${tone.toLowerCase()}.fg` : undefined;
}

function Bars({ bars }: Pick<Section, 'bars'>): ReactNode {
  const longest = Math.max(1, ...bars.map(({ value }) => value));
  const plain = bars.some(({ tone }) => tone) ? 'unset' : 'brand';
  return (
    <Grid templateColumns="10rem 1fr" rowGap="1.5" alignItems="center">
      {bars.map(({ label, value, tone }) => (
        <Fragment key={label}>
          <Text>{label}</Text>
          <HStack>
            <Box
              h="3"
              minW="1px"
              w={`${(90 * value) / longest}%`}
              rounded="xs"
              bg={`${tone?.toLowerCase() ?? plain}.solid`}
            />
            <Text fontWeight="medium">{formatNumber(value)}</Text>
          </HStack>
        </Fragment>
      ))}
    </Grid>
  );
}

/** Its cells wrap, as on paper, which those of a DataTable do not. */
function Rows({
  label,
  table,
}: {
  label: string;
  table: NonNullable<Section['table']>;
}): ReactNode {
  const { headers, rows, rowCount } = table;
  return (
    <>
      <Table.Root size="sm" aria-label={label}>
        <Table.Header>
          <Table.Row bg="transparent">
            {headers.map((header) => (
              <Table.ColumnHeader key={header} color="fg.muted" whiteSpace="nowrap">
                {header}
              </Table.ColumnHeader>
            ))}
          </Table.Row>
        </Table.Header>
        <Table.Body>
          {rows.map(({ cells }, row) => (
            <Table.Row key={row} bg="transparent">
              {cells.map(({ text, detail, tone }, column) => (
                <Table.Cell
                  key={column}
                  verticalAlign="top"
                  whiteSpace="pre-line"
                  minW="28"
                  overflowWrap="anywhere"
                >
                  <Text color={textColour(tone)} fontWeight={tone || detail ? 'medium' : undefined}>
                    {text}
                  </Text>
                  {detail && <Text color="fg.muted">{detail}</Text>}
                </Table.Cell>
              ))}
            </Table.Row>
          ))}
        </Table.Body>
      </Table.Root>
      {rowCount > rows.length && (
        <Text color="fg.muted" fontSize="xs">
          The first {rows.length} of {formatNumber(rowCount)}.
        </Text>
      )}
    </>
  );
}

export function SectionPanel({ section }: { section: SectionPanel_section$key }): ReactNode {
  const { title, summary, figures, trend, bars, table } = useFragment(fragment, section);
  return (
    <Panel title={title}>
      <Stack gap="4">
        <Text color="fg.muted">{summary}</Text>
        {figures.length > 0 && (
          <SimpleGrid columns={figures.length} gap="3">
            {figures.map(({ label, value, tone }) => (
              <Box key={label} px="4" py="3" bg="bg.subtle" borderWidth="1px" rounded="md">
                <Text color="fg.muted">{label}</Text>
                <Text fontSize="2xl" fontWeight="semibold" color={textColour(tone)}>
                  {value}
                </Text>
              </Box>
            ))}
          </SimpleGrid>
        )}
        {trend.length > 1 && (
          <Box h="48" fontSize="xs">
            <Suspense>
              <TrendChart history={trend} />
            </Suspense>
          </Box>
        )}
        {bars.length > 0 && <Bars bars={bars} />}
        {table && <Rows label={title} table={table} />}
      </Stack>
    </Panel>
  );
}
