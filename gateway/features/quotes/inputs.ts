import { withoutNulls } from '../../conversions';
import type { paths } from '../../generated/api';
import type { QuoteDraftInput, QuotePriceInput } from '../../generated/resolvers';
import { uuidOf } from '../../ids';
import type { BodyOf } from '../../upstream';

export function termsIn(input: QuotePriceInput): BodyOf<paths['/v1/quotes/pricing']['post']> {
  const given = withoutNulls(input);
  return {
    items: given.items.map(({ slug, quantity, unitPrice }) => ({
      slug,
      quantity,
      unit_price: unitPrice,
    })),
    currency: given.currency,
    entered_rate: given.exchangeRate,
    discount_percent: given.discountPercent,
    tax_percent: given.taxPercent,
    term_months: given.termMonths,
  };
}

export function draftIn(input: QuoteDraftInput): BodyOf<paths['/v1/quotes/{uuid}']['put']> {
  const given = withoutNulls(input);
  return {
    ...termsIn(input),
    child_company_uuid: uuidOf('Company', given.customerId, 'customerId'),
    lead_uuid: uuidOf('Lead', given.leadId, 'leadId'),
    customer_name: given.customerName,
    contact_name: given.contactName,
    contact_email: given.contactEmail,
    valid_until: given.validUntil,
    notes: given.notes,
  };
}
