import { lower, withoutNulls } from '../../conversions';
import { BadInput } from '../../errors';
import type { paths } from '../../generated/api';
import type { LeadFormUpdateInput, MutationResolvers } from '../../generated/resolvers';
import { uuidOf } from '../../ids';
import { payload } from '../../payload';
import type { BodyOf } from '../../upstream';

function formIn(
  input: Omit<LeadFormUpdateInput, 'id'>,
): BodyOf<paths['/v1/lead-capture-forms/{uuid}']['put']> {
  const { name, fields, branding, allowedOrigins, consentText, recipients, isEnabled } =
    withoutNulls(input);
  return {
    name,
    recipients,
    fields: fields && {
      company_name: lower(fields.companyName),
      domain: lower(fields.domain),
      telephone: lower(fields.telephone),
    },
    branding: branding && {
      heading: branding.heading,
      introduction: branding.introduction,
      button_label: branding.buttonLabel,
      thank_you: branding.thankYou,
      mode: branding.isDark ? 'dark' : 'light',
      shows_logo: branding.showsLogo,
    },
    allowed_origins: allowedOrigins,
    consent_text: consentText,
    enabled: isEnabled,
  };
}

export const marketingMutations: MutationResolvers = {
  leadFormCreate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const companyUuid = uuidOf('Company', input.companyId ?? undefined, 'companyId');
      const body = { ...formIn(input), name: input.name, company_uuid: companyUuid };
      return { leadForm: (await context.api.post('/v1/lead-capture-forms', { body })).data };
    }),
  leadFormUpdate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('LeadForm', input.id), body: formIn(input) };
      return { leadForm: (await context.api.put('/v1/lead-capture-forms/{uuid}', call)).data };
    }),
  leadFormDelete: (_, { input: { id } }, context) =>
    payload(context, {}, async () => {
      await context.api.delete('/v1/lead-capture-forms/{uuid}', { uuid: uuidOf('LeadForm', id) });
      return { deletedId: id };
    }),
  leadUpdate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const { id, status, ...same } = withoutNulls(input);
      if (status === 'CONVERTED')
        throw new BadInput('status', 'Use `leadConvert` to make a company of a lead.');
      const call = { uuid: uuidOf('Lead', id), body: { ...same, status: lower(status) } };
      return { lead: (await context.api.put('/v1/leads/{uuid}', call)).data };
    }),
  leadPreviewStart: (_, { input }, context) =>
    payload(context, {}, async () => ({
      lead: (await context.api.post('/v1/leads/{uuid}/preview', { uuid: uuidOf('Lead', input.id) }))
        .data,
    })),
  leadConvert: (_, { input }, context) =>
    payload(context, {}, async () => {
      const { id, tier, ...same } = withoutNulls(input);
      if (tier === 'PARTNER' || tier === 'ENTERPRISE')
        throw new BadInput('tier', 'A lead becomes a free, trial or pro company.');
      const call = { uuid: uuidOf('Lead', id), body: { ...same, license: lower(tier) } };
      const { data, invitation } = await context.api.post('/v1/leads/{uuid}/convert', call);
      return { lead: data, delivery: invitation };
    }),
  leadDelete: (_, { input: { id } }, context) =>
    payload(context, {}, async () => {
      await context.api.delete('/v1/leads/{uuid}', { uuid: uuidOf('Lead', id) });
      return { deletedId: id };
    }),
};
