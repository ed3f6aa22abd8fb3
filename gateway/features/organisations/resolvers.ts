import { connection } from '../../connection';
import { lowerEach, upper } from '../../conversions';
import type { BrandColour, ProviderUpdateInput, Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';
import { companyListQuery } from '../companies/list-query';
import type { SellerModel, ThemeModel } from './models';

function colourOf(value: string | null, palette: ThemeModel['primary']): BrandColour | null {
  return value && palette ? { value, ...palette } : null;
}

function detailsIn({ name, salesEmail, postalAddress }: ProviderUpdateInput): Partial<SellerModel> {
  return {
    name: name ?? undefined,
    sales_email: salesEmail,
    postal_address: postalAddress ?? undefined,
  };
}

export const organisationResolvers: Resolvers = {
  Query: {
    organisations: (_, args, { api }) =>
      connection(args, { search: args.search ?? undefined }, (query) =>
        api.get('/v1/organisations', { query }),
      ),
    provider: (_, _args, { loaders }) => loaders.whole('/v1/provider'),
    async themePreview(_, { primaryColour, secondaryColour }, { api }) {
      const query = {
        primary_brand_colour: primaryColour ?? undefined,
        secondary_brand_colour: secondaryColour ?? undefined,
      };
      return (await api.get('/v1/theme-preview', { query })).data;
    },
  },
  Mutation: {
    organisationUpdate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const call = { uuid: uuidOf('Organisation', input.id), body: detailsIn(input) };
        return { organisation: (await context.api.put('/v1/organisations/{uuid}', call)).data };
      }),
    organisationForwardingChange: (_, { input }, context) =>
      payload(context, {}, async () => {
        const uuid = uuidOf('Organisation', input.id);
        const body = {
          forwards_email_notifications: input.forwardsNotifications,
          notifications_email_address: input.forwardingAddress,
        };
        await context.api.put('/v1/organisations/{uuid}/company-settings', { uuid, body });
        return { organisation: await context.loaders.byUuid('/v1/organisations', uuid) };
      }),
    organisationBrandChange: (_, { input }, context) =>
      payload(context, {}, async () => {
        const body = {
          primary_brand_colour: input.primaryColour,
          secondary_brand_colour: input.secondaryColour,
          remove: lowerEach(input.remove),
        };
        const uuid = uuidOf('Organisation', input.id);
        return {
          organisation: (await context.api.put('/v1/organisations/{uuid}/brand', { uuid, body }))
            .data,
        };
      }),
    providerUpdate: (_, { input }, context) =>
      payload(context, {}, async () => ({
        provider: (await context.api.put('/v1/provider', { body: detailsIn(input) })).data,
      })),
  },
  Organisation: {
    id: idOf('Organisation'),
    masterCompany: (organisation, _args, { loaders }) =>
      loaders.byUuid('/v1/companies', organisation.master_company.uuid),
    salesEmail: (organisation) => organisation.sales_email,
    postalAddress: (organisation) => organisation.postal_address,
    async forwarding({ uuid }, _args, { loaders }) {
      const settings = await loaders.forParent(
        '/v1/batches/organisation-company-settings',
        uuid,
        {},
      );
      return (
        settings && {
          isEnabled: settings.forwards_email_notifications,
          address: settings.notifications_email_address,
        }
      );
    },
    stats: ({ uuid }, _args, { loaders }) =>
      loaders.forParent('/v1/batches/organisation-stats', uuid, {}),
    companies: ({ uuid }, args, { loaders }) =>
      connection(args, companyListQuery(args), (query) =>
        loaders.forParent('/v1/batches/organisation-companies', uuid, query),
      ),
  },
  OrganisationStats: {
    tiers: ({ tiers }) => tiers.map(({ acl_name: tier, count }) => ({ tier: upper(tier), count })),
    averageScore: (stats) => stats.average_score,
    severityCounts: (stats) => stats.severity,
  },
  Seller: {
    salesEmail: (seller) => seller.sales_email,
    postalAddress: (seller) => seller.postal_address,
  },
  Theme: {
    primary: (theme) => colourOf(theme.primary_brand_colour, theme.primary),
    secondary: (theme) => colourOf(theme.secondary_brand_colour, theme.secondary),
    logoDark: (theme) => theme.logo_dark,
    logoLight: (theme) => theme.logo_light,
    reportCover: (theme) => theme.report_cover,
  },
};
