import type { QuoteDraftInput } from '../../__generated__/QuoteFormCreateMutation.graphql';
import type { QuotePriceInput } from '../../__generated__/usePricingMutation.graphql';

/** A draft as its form holds it. */
export interface DraftValues {
  customerId: string;
  leadId: string;
  customerName: string;
  contactName: string;
  contactEmail: string;
  items: { slug: string; quantity: string; unitPrice: string }[];
  currency: string;
  exchangeRate: string;
  discountPercent: string;
  taxPercent: string;
  termMonths: string;
  validUntil: string;
  notes: string;
}

export function termsOf(values: DraftValues): QuotePriceInput {
  const inPounds = values.currency === 'GBP';
  return {
    items: values.items.map(({ slug, quantity, unitPrice }) => ({
      slug,
      quantity: Number(quantity),
      unitPrice: unitPrice.trim() || null,
    })),
    currency: inPounds ? 'GBP' : 'USD',
    exchangeRate: (inPounds && values.exchangeRate.trim()) || null,
    discountPercent: values.discountPercent.trim() || '0',
    taxPercent: values.taxPercent.trim() || '0',
    termMonths: Number(values.termMonths),
  };
}

export function draftOf(values: DraftValues): QuoteDraftInput {
  const { customerId, leadId, customerName, contactName, contactEmail, validUntil, notes } = values;
  return {
    ...termsOf(values),
    customerId: customerId || null,
    leadId: leadId || null,
    customerName: customerId ? null : customerName,
    contactName,
    contactEmail,
    validUntil,
    notes,
  };
}
