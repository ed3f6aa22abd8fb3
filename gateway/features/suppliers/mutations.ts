import { lower, withoutNulls } from '../../conversions';
import type { MutationResolvers } from '../../generated/resolvers';
import { uuidOf, uuidsOf } from '../../ids';
import { payload } from '../../payload';
import { REST_ACCREDITATIONS } from '../supplier-ratings/conversions';

export const supplierMutations: MutationResolvers = {
  supplierAdd: (_, { input }, context) =>
    payload(context, {}, async () => {
      const { companyId, domain, name, businessImpact } = withoutNulls(input);
      const body = {
        company_uuid: uuidOf('Company', companyId, 'companyId'),
        domain,
        name,
        business_impact: lower(businessImpact),
      };
      return { supplier: (await context.api.post('/v1/suppliers', { body })).data };
    }),
  supplierUpdate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const body = {
        name: input.name ?? undefined,
        business_impact: input.businessImpact && lower(input.businessImpact),
        notes: input.notes === null ? '' : input.notes,
        owner_uuid: uuidOf('User', input.ownerId, 'ownerId'),
        review_on: input.reviewOn,
      };
      return {
        supplier: (
          await context.api.put('/v1/suppliers/{uuid}', {
            uuid: uuidOf('Supplier', input.id),
            body,
          })
        ).data,
      };
    }),
  supplierAssess: (_, { input }, context) =>
    payload(context, {}, async () => ({
      supplier: (
        await context.api.post('/v1/suppliers/{uuid}/assess', {
          uuid: uuidOf('Supplier', input.id),
        })
      ).data,
    })),
  supplierAccredit: (_, { input }, context) =>
    payload(context, {}, async () => {
      const path = '/v1/suppliers/{uuid}/accreditations';
      const [uuid, accreditation] = [
        uuidOf('Supplier', input.id),
        REST_ACCREDITATIONS[input.accreditation],
      ];
      const { data } = input.evidence
        ? await context.api.put(path, {
            uuid,
            body: { accreditation, url: input.evidence.url, expires_on: input.evidence.expiresOn },
          })
        : await context.api.delete(path, { uuid, body: { accreditation } });
      return { supplier: data };
    }),
  supplierRemove: (_, { input: { ids } }, context) =>
    payload(context, { deletedIds: [] }, async () => {
      await context.api.delete('/v1/suppliers', { body: { uuids: uuidsOf('Supplier', ids) } });
      return { deletedIds: ids };
    }),
  supplierProductAdd: (_, { input }, context) =>
    payload(context, {}, async () => {
      const { supplierId, ...fields } = withoutNulls(input);
      const body = { ...fields, supplier_uuid: uuidOf('Supplier', supplierId, 'supplierId') };
      return { product: (await context.api.post('/v1/supplier-products', { body })).data };
    }),
  supplierProductRemove: (_, { input: { productId } }, context) =>
    payload(context, { deletedIds: [] }, async () => {
      await context.api.delete('/v1/supplier-products/{uuid}', {
        uuid: uuidOf('SupplierProduct', productId, 'productId'),
      });
      return { deletedIds: [productId] };
    }),
  supplierDisputeOpen: (_, { input: { supplierId, findingUuid, reason } }, context) =>
    payload(context, {}, async () => {
      const body = {
        supplier_uuid: uuidOf('Supplier', supplierId, 'supplierId'),
        finding_uuid: findingUuid,
        reason,
      };
      return { dispute: (await context.api.post('/v1/supplier-disputes', { body })).data };
    }),
  supplierDisputeDecide: (_, { input: { disputeId, isUpheld, answer } }, context) =>
    payload(context, {}, async () => {
      const change = {
        uuid: uuidOf('SupplierDispute', disputeId, 'disputeId'),
        body: { is_upheld: isUpheld, answer: answer ?? undefined },
      };
      return { dispute: (await context.api.put('/v1/supplier-disputes/{uuid}', change)).data };
    }),
};
