import { lower, withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { uuidOf } from '../../ids';
import { payload } from '../../payload';

export const reportMutations: Resolvers['Mutation'] = {
  reportCreate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const { companyId, type, title, dateFrom, dateTo, sections, commentary } =
        withoutNulls(input);
      const body = {
        company_uuid: uuidOf('Company', companyId, 'companyId'),
        type: lower(type),
        title,
        date_from: dateFrom,
        date_to: dateTo,
        sections: sections?.map((key) => lower(key)),
        commentary: commentary ?? '',
      };
      return { report: (await context.api.post('/v1/report', { body })).data };
    }),
  reportWeekCreate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const { companyId, week } = withoutNulls(input);
      const body = { company_uuid: uuidOf('Company', companyId, 'companyId'), week };
      return { report: (await context.api.post('/v1/report/weeks', { body })).data };
    }),
  reportUpdate: (_, { input: { id, ...changes } }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('Report', id), body: withoutNulls(changes) };
      return { report: (await context.api.put('/v1/report/{uuid}', call)).data };
    }),
  reportSend: (_, { input: { id, recipients } }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('Report', id), body: { recipients } };
      const { data } = await context.api.post('/v1/report/{uuid}/send', call);
      return {
        queuedCount: data.queued_count,
        leftOutCount: data.left_out_count,
        isAttached: data.is_attached,
      };
    }),
  reportDelete: (_, { input: { id } }, context) =>
    payload(context, {}, async () => {
      await context.api.delete('/v1/report/{uuid}', { uuid: uuidOf('Report', id) });
      return { deletedId: id };
    }),
  reportScheduleCreate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const { companyId, type, frequency, timeZone, isEnabled, ...rest } = withoutNulls(input);
      const body = {
        ...rest,
        company_uuid: uuidOf('Company', companyId, 'companyId'),
        type: lower(type),
        frequency: lower(frequency),
        time_zone: timeZone,
        enabled: isEnabled,
      };
      return { schedule: (await context.api.post('/v1/report/schedule', { body })).data };
    }),
  reportScheduleUpdate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const { id, type, frequency, timeZone, isEnabled, ...rest } = withoutNulls(input);
      const body = {
        ...rest,
        type: lower(type),
        frequency: lower(frequency),
        time_zone: timeZone,
        enabled: isEnabled,
      };
      const call = { uuid: uuidOf('ReportSchedule', id), body };
      return { schedule: (await context.api.put('/v1/report/schedule/{uuid}', call)).data };
    }),
  reportScheduleSend: (_, { input: { id } }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('ReportSchedule', id) };
      return { schedule: (await context.api.post('/v1/report/schedule/{uuid}/send', call)).data };
    }),
  reportScheduleDelete: (_, { input: { id } }, context) =>
    payload(context, {}, async () => {
      await context.api.delete('/v1/report/schedule/{uuid}', {
        uuid: uuidOf('ReportSchedule', id),
      });
      return { deletedId: id };
    }),
};
