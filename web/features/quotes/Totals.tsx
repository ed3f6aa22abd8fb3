import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatMoney } from './labels';

interface TotalsProps {
  pricing: Record<'subtotal' | 'discount' | 'tax' | 'total', string> & {
    exchangeRate?: string | null;
  };
  terms: { currency: string; discountPercent: string; taxPercent: string };
}

export function Totals({
  pricing,
  terms: { currency, discountPercent, taxPercent },
}: TotalsProps): ReactNode {
  const row = (label: string, amount: string, sign = ''): ReactNode => (
    <Flex justify="space-between" gap="6">
      <dt>{label}</dt>
      <Box as="dd" fontVariantNumeric="tabular-nums">
        {sign + formatMoney(amount, currency)}
      </Box>
    </Flex>
  );
  return (
    <Stack gap="2">
      <Stack as="dl" gap="2" color="fg.muted">
        {row('Subtotal', pricing.subtotal)}
        {pricing.discount !== '0.00' &&
          row(`Discount (${discountPercent}%)`, pricing.discount, '−')}
        {row(`Tax (${taxPercent}%)`, pricing.tax)}
      </Stack>
      <Box as="dl" pt="2" borderTopWidth="1px" fontSize="lg" fontWeight="semibold">
        {row('Total', pricing.total)}
      </Box>
      {pricing.exchangeRate && (
        <Text color="fg.muted" fontSize="xs" textAlign="end">
          1 USD = {pricing.exchangeRate} GBP
        </Text>
      )}
    </Stack>
  );
}
