import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type ExchangeRateModel = Rest['ExchangeRate'];
export type OfferModel = Rest['Offer'];
export type PriceItemModel = Rest['PriceItem'];
export type QuoteModel = Rest['Quote'];
export type QuoteLineModel = Rest['QuotePricing']['lines'][number];
export type QuotePricingModel = Rest['QuotePricing'];
