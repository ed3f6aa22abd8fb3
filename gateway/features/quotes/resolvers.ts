import { connection } from '../../connection';
import { lowerEach, sortQuery, upper, withoutNulls } from '../../conversions';
import type { QuoteStatus, Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import { orNull } from '../../upstream';
import { companyOf } from '../companies/references';
import type { OfferModel, QuoteModel } from './models';
import { quoteMutations } from './mutations';

const SORT_KEYS = {
  CREATED_AT: 'created_at',
  CUSTOMER_NAME: 'customer_name',
  VALID_UNTIL: 'valid_until',
} as const;

type Document = QuoteModel | OfferModel;

const documentFields = {
  status: (quote: Document): QuoteStatus => upper(quote.status),
  customerName: (quote: Document): string => quote.customer_name,
  contactName: (quote: Document): string => quote.contact_name,
  contactEmail: (quote: Document): string => quote.contact_email,
  discountPercent: (quote: Document): string => quote.discount_percent,
  taxPercent: (quote: Document): string => quote.tax_percent,
  termMonths: (quote: Document): number => quote.term_months,
  validUntil: (quote: Document): string => quote.valid_until,
  decidedBy: (quote: Document): string | null => quote.decided_by,
  sentAt: (quote: Document): string | null => quote.sent_at,
  decidedAt: (quote: Document): string | null => quote.decided_at,
};

export const quoteResolvers: Resolvers = {
  Query: {
    quotes(_, args, { api }) {
      const { search, companyUuid, leadUuid, statuses } = withoutNulls(args.filter ?? {});
      const filter = {
        search,
        company_uuid: companyUuid,
        lead_uuid: leadUuid,
        status: lowerEach(statuses),
        ...sortQuery(args.sort, SORT_KEYS),
      };
      return connection(args, filter, (query) => api.get('/v1/quotes', { query }));
    },
    quote: (_, { uuid }, { loaders }) => loaders.byUuid('/v1/quotes', uuid),
    offer: async (_, query, { api }) =>
      (await orNull(api.get('/v1/offer', { query }), 404))?.data ?? null,
    priceItems: (_, args, { api }) =>
      connection(args, {}, (query) => api.get('/v1/quotes/line-items', { query })),
    exchangeRate: (_, _args, { loaders }) => loaders.whole('/v1/currency'),
  },
  Mutation: quoteMutations,
  Offer: documentFields,
  Quote: {
    ...documentFields,
    id: idOf('Quote'),
    seller: companyOf,
    customer: (quote, _args, { loaders }) =>
      loaders.byUuid('/v1/companies', quote.child_company_uuid),
    lead: (quote, _args, { loaders }) => loaders.byUuid('/v1/leads', quote.lead_uuid),
    items: ({ items }) => items.map((item) => ({ ...item, unitPrice: item.unit_price })),
    enteredRate: (quote) => quote.entered_rate,
    declineReason: (quote) => quote.decline_reason,
    creatorName: (quote) => quote.creator_name,
    createdAt: (quote) => quote.created_at,
  },
  QuotePricing: { exchangeRate: (pricing) => pricing.exchange_rate },
  QuoteLine: { unitPrice: (line) => line.unit_price },
  PriceItem: {
    id: idOf('PriceItem'),
    grants: ({ grants }) => grants && upper(grants),
    isMonthly: (item) => item.is_monthly,
    isActive: (item) => item.is_active,
  },
  ExchangeRate: {
    isLive: ({ source }) => source === 'live',
    asOf: (rate) => rate.as_of,
    manualRate: (rate) => rate.manual_rate,
  },
};
