import { withoutNulls } from '../../conversions';
import type { MutationResolvers } from '../../generated/resolvers';
import { uuidOf } from '../../ids';
import { payload } from '../../payload';
import { draftIn, termsIn } from './inputs';

export const quoteMutations: MutationResolvers = {
  quoteCreate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const body = {
        ...draftIn(input.draft),
        company_uuid: uuidOf('Company', input.companyId ?? undefined, 'companyId'),
      };
      return { quote: (await context.api.post('/v1/quotes', { body })).data };
    }),
  quoteUpdate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('Quote', input.id), body: draftIn(input.draft) };
      return { quote: (await context.api.put('/v1/quotes/{uuid}', call)).data };
    }),
  quoteDelete: (_, { input: { id } }, context) =>
    payload(context, {}, async () => {
      await context.api.delete('/v1/quotes/{uuid}', { uuid: uuidOf('Quote', id) });
      return { deletedId: id };
    }),
  quoteSend: (_, { input }, context) =>
    payload(context, {}, async () => {
      const call = {
        uuid: uuidOf('Quote', input.id),
        body: { expected_total: input.expectedTotal ?? undefined },
      };
      const { data, delivery } = await context.api.post('/v1/quotes/{uuid}/send', call);
      return { quote: data, delivery };
    }),
  quoteAccept: (_, { input }, context) =>
    payload(context, {}, async () => {
      const call = {
        uuid: uuidOf('Quote', input.id),
        body: { first_name: input.firstName, last_name: input.lastName },
      };
      const { data, invitation } = await context.api.post('/v1/quotes/{uuid}/accept', call);
      return { quote: data, delivery: invitation };
    }),
  quoteDecline: (_, { input }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('Quote', input.id), body: { reason: input.reason ?? undefined } };
      return { quote: (await context.api.post('/v1/quotes/{uuid}/decline', call)).data };
    }),
  quoteWithdraw: (_, { input }, context) =>
    payload(context, {}, async () => ({
      quote: (
        await context.api.post('/v1/quotes/{uuid}/withdraw', { uuid: uuidOf('Quote', input.id) })
      ).data,
    })),
  offerAccept: (_, { input: { token, firstName, lastName } }, context) =>
    payload(context, {}, async () => {
      const body = { token, first_name: firstName, last_name: lastName };
      const { data, invitation } = await context.api.post('/v1/offer/accept', { body });
      return { offer: data, delivery: invitation };
    }),
  offerDecline: (_, { input }, context) =>
    payload(context, {}, async () => ({
      offer: (await context.api.post('/v1/offer/decline', { body: withoutNulls(input) })).data,
    })),
  quotePrice: (_, { input }, context) =>
    payload(context, {}, async () => ({
      pricing: (await context.api.post('/v1/quotes/pricing', { body: termsIn(input) })).data,
    })),
  priceItemCreate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const { isMonthly, ...same } = withoutNulls(input);
      const body = { ...same, is_monthly: isMonthly };
      return { priceItem: (await context.api.post('/v1/quotes/line-items', { body })).data };
    }),
  priceItemUpdate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const { id, isActive, ...same } = withoutNulls(input);
      const call = { uuid: uuidOf('PriceItem', id), body: { ...same, is_active: isActive } };
      return { priceItem: (await context.api.put('/v1/quotes/line-items/{uuid}', call)).data };
    }),
  exchangeRateChange: (_, { input }, context) =>
    payload(context, {}, async () => ({
      exchangeRate: (await context.api.put('/v1/currency', { body: { rate: input.rate ?? null } }))
        .data,
    })),
};
