import { Box, Stack, Table, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { QuoteSheet_quote$key } from '../../__generated__/QuoteSheet_quote.graphql';
import { Facts } from '../../ui/displays';
import { formatDate, formatNumber } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { formatMoney } from './labels';
import { Totals } from './Totals';

const fragment = graphql`
  fragment QuoteSheet_quote on QuoteDocument {
    customerName
    contactName
    contactEmail
    currency
    discountPercent
    taxPercent
    validUntil
    notes
    pricing {
      subtotal
      discount
      tax
      total
      exchangeRate
      lines {
        slug
        name
        description
        quantity
        unitPrice
        months
        amount
      }
    }
  }
`;

/** What a quote says, the same for its seller and its customer. */
export function QuoteSheet({ quote: key }: { quote: QuoteSheet_quote$key }): ReactNode {
  const quote = useFragment(fragment, key);
  const { pricing, currency } = quote;
  return (
    <Stack gap="5">
      <Facts
        facts={[
          ['For', quote.customerName],
          ['Contact', `${quote.contactName}, ${quote.contactEmail}`],
          ['Valid until', formatDate(quote.validUntil)],
        ]}
      />
      {!pricing && (
        <Notice tone="warning" title="No exchange rate is known">
          Edit the quote, and enter one.
        </Notice>
      )}
      {pricing && (
        <>
          <Table.Root
            size="sm"
            aria-label="Line items"
            css={{
              '& tr': { bg: 'transparent' },
              '& :is(th, td):not(:first-of-type)': { textAlign: 'end', whiteSpace: 'nowrap' },
            }}
          >
            <Table.Header>
              <Table.Row>
                {['Item', 'Quantity', 'Unit price', 'Months', 'Amount'].map((header) => (
                  <Table.ColumnHeader key={header} color="fg.muted">
                    {header}
                  </Table.ColumnHeader>
                ))}
              </Table.Row>
            </Table.Header>
            <Table.Body fontVariantNumeric="tabular-nums">
              {pricing.lines.map((line) => (
                <Table.Row key={line.slug}>
                  <Table.Cell overflowWrap="anywhere">
                    <Text fontWeight="medium">{line.name}</Text>
                    <Text color="fg.muted" fontSize="xs">
                      {line.description}
                    </Text>
                  </Table.Cell>
                  <Table.Cell>{formatNumber(line.quantity)}</Table.Cell>
                  <Table.Cell>{formatMoney(line.unitPrice, currency)}</Table.Cell>
                  <Table.Cell>{line.months ?? 'Once'}</Table.Cell>
                  <Table.Cell>{formatMoney(line.amount, currency)}</Table.Cell>
                </Table.Row>
              ))}
            </Table.Body>
          </Table.Root>
          <Box ms="auto" minW="64" pe="2">
            <Totals pricing={pricing} terms={quote} />
          </Box>
        </>
      )}
      {quote.notes && (
        <Text whiteSpace="pre-wrap" overflowWrap="anywhere">
          {quote.notes}
        </Text>
      )}
    </Stack>
  );
}
