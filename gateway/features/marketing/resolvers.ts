import { connection } from '../../connection';
import { lowerEach, sortQuery, upper, withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import { companyOf } from '../companies/references';
import { marketingMutations } from './mutations';

const SORT_KEYS = { CREATED_AT: 'created_at', NAME: 'name', COMPANY_NAME: 'company_name' } as const;

export const marketingResolvers: Resolvers = {
  Query: {
    leads(_, args, { api }) {
      const { search, companyUuid, statuses } = withoutNulls(args.filter ?? {});
      const filter = {
        search,
        company_uuid: companyUuid,
        status: lowerEach(statuses),
        ...sortQuery(args.sort, SORT_KEYS),
      };
      return connection(args, filter, (query) => api.get('/v1/leads', { query }));
    },
    lead: (_, { uuid }, { loaders }) => loaders.byUuid('/v1/leads', uuid),
    leadForms: (_, args, { api }) =>
      connection(args, { company_uuid: args.companyUuid ?? undefined }, (query) =>
        api.get('/v1/lead-capture-forms', { query }),
      ),
    marketingOverview: (_, args, { api }) =>
      connection(args, { search: args.search ?? undefined }, (query) =>
        api.get('/v1/marketing-overview', { query }),
      ),
  },
  Mutation: marketingMutations,
  Lead: {
    id: idOf('Lead'),
    company: companyOf,
    form: (lead, _args, { loaders }) => loaders.byUuid('/v1/lead-capture-forms', lead.form_uuid),
    companyName: (lead) => lead.company_name,
    consentText: (lead) => lead.consent_text,
    status: (lead) => upper(lead.status),
    rating: ({ rating }) => rating && { value: rating.score, grade: rating.grade },
    preview: ({ uuid }, _args, { loaders }) =>
      loaders.forParent('/v1/batches/lead-previews', uuid, {}),
    customer: (lead, _args, { loaders }) =>
      loaders.byUuid('/v1/companies', lead.child_company_uuid),
    createdAt: (lead) => lead.created_at,
  },
  LeadForm: {
    id: idOf('LeadForm'),
    company: companyOf,
    publicKey: (form) => form.public_key,
    fields: ({ fields }) => ({
      companyName: upper(fields.company_name),
      domain: upper(fields.domain),
      telephone: upper(fields.telephone),
    }),
    branding: ({ branding }) => ({
      ...branding,
      buttonLabel: branding.button_label,
      thankYou: branding.thank_you,
      isDark: branding.mode === 'dark',
      showsLogo: branding.shows_logo,
    }),
    allowedOrigins: (form) => form.allowed_origins,
    consentText: (form) => form.consent_text,
    isEnabled: (form) => form.enabled,
    leadCount: (form) => form.leads_count,
    createdAt: (form) => form.created_at,
  },
  MarketingSummary: {
    id: idOf('MarketingSummary'),
    companyUuid: (seller) => seller.uuid,
    formCount: (seller) => seller.forms_count,
    leadCount: (seller) => seller.leads_count,
    recentCount: (seller) => seller.recent_count,
    newCount: (seller) => seller.new_count,
    convertedCount: (seller) => seller.converted_count,
    latestLeadAt: (seller) => seller.latest_lead_at,
  },
};
