import { connection } from '../../connection';
import { lower, sortQuery, unlessEmpty, upper, withoutNulls } from '../../conversions';
import type { CompanySuppliersArgs, Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import type { BatchQuery } from '../../loaders';
import { orNull } from '../../upstream';
import { reachOf } from '../companies/reach';
import { companyOf } from '../companies/references';
import { findingQuery, ratingResolvers } from '../supplier-ratings/conversions';
import { supplierMutations } from './mutations';

const SORT_KEYS = {
  NAME: 'name',
  DOMAIN: 'domain',
  SCORE: 'score',
  SEVERITY_COUNTS: 'severity_breakdown',
  BUSINESS_IMPACT: 'business_impact',
  LATEST_BREACH_AT: 'latest_breach_at',
  LATEST_RISK_AT: 'latest_risk_at',
  REVIEW_ON: 'review_on',
  CREATED_AT: 'created_at',
} as const;

function supplierQuery({
  filter,
  sort,
}: Partial<CompanySuppliersArgs>): BatchQuery<'/v1/batches/company-suppliers'> {
  const { search, grades, businessImpacts, updatedSince } = withoutNulls(filter ?? {});
  return {
    search,
    updated_since: updatedSince,
    grade: unlessEmpty(grades)?.map((grade) => grade ?? 'none'),
    business_impact: unlessEmpty(businessImpacts)?.map((impact) => lower(impact) ?? 'none'),
    ...sortQuery(sort, SORT_KEYS),
  };
}

export const supplierResolvers: Resolvers = {
  Query: {
    suppliers: (_, args, { api }) =>
      connection(args, { ...supplierQuery(args), ...reachOf(args.filter) }, (query) =>
        api.get('/v1/suppliers', { query }),
      ),
    supplier: (_, { uuid }, { loaders }) => loaders.byUuid('/v1/suppliers', uuid),
  },
  Mutation: supplierMutations,
  Company: {
    suppliers: ({ uuid }, args, { loaders }) =>
      connection(args, supplierQuery(args), (query) =>
        loaders.forParent('/v1/batches/company-suppliers', uuid, query),
      ),
    async supplierPortfolio({ uuid }, _args, { loaders }) {
      const portfolio = await loaders.forParent(
        '/v1/batches/company-supplier-portfolios',
        uuid,
        {},
      );
      return (
        portfolio && {
          limit: portfolio.limit,
          assessingCount: portfolio.assessing_count,
          cells: portfolio.cells.map(({ business_impact: impact, ...cell }) => ({
            ...cell,
            businessImpact: impact && upper(impact),
          })),
        }
      );
    },
  },
  Activity: {
    supplier: ({ type, subject_uuid: uuid }, _args, { loaders }) =>
      loaders.byUuid('/v1/suppliers', type === 'supplier' ? uuid : null),
  },
  SupplierAssessment: {
    followers: ({ uuid }, args, { loaders }) =>
      connection(args, {}, (query) =>
        loaders.forParent('/v1/batches/assessment-followers', uuid, query),
      ),
    disputes: ({ uuid }, args, { loaders }) =>
      connection(args, {}, (query) =>
        loaders.forParent('/v1/batches/assessment-disputes', uuid, query),
      ),
  },
  Supplier: {
    ...ratingResolvers,
    id: idOf('Supplier'),
    businessImpact: ({ business_impact: impact }) => impact && upper(impact),
    owner: (supplier, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/users', supplier.owner_uuid), 403),
    reviewOn: (supplier) => supplier.review_on,
    company: companyOf,
    assessment: (supplier, _args, { loaders }) =>
      loaders.byUuid('/v1/supplier-assessments', supplier.assessment_uuid),
    risks: ({ uuid }, { filter }, { loaders }) =>
      loaders.forParent('/v1/batches/supplier-risks', uuid, findingQuery(filter)),
    accreditations: ({ uuid }, _args, { loaders }) =>
      loaders.forParent('/v1/batches/supplier-accreditations', uuid, {}),
    products: ({ uuid }, args, { loaders }) =>
      connection(args, {}, (query) =>
        loaders.forParent('/v1/batches/supplier-products', uuid, query),
      ),
    disputes: ({ uuid }, args, { loaders }) =>
      connection(args, {}, (query) =>
        loaders.forParent('/v1/batches/supplier-disputes', uuid, query),
      ),
    createdAt: (supplier) => supplier.created_at,
    updatedAt: (supplier) => supplier.updated_at,
  },
  SupplierProduct: {
    id: idOf('SupplierProduct'),
    isKnown: (product) => product.is_known,
    kevCves: (product) => product.kev_cves,
    severity: ({ severity }) => severity && upper(severity),
  },
  SupplierDispute: {
    id: idOf('SupplierDispute'),
    findingName: (dispute) => dispute.finding_name,
    status: (dispute) => upper(dispute.status),
    company: companyOf,
    createdAt: (dispute) => dispute.created_at,
    decidedAt: (dispute) => dispute.decided_at,
  },
};
