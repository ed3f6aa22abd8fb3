import { dataOf } from '../replies';
import { addReport, MONTHLY } from '../reports';
import type { Furnishing } from './furnishing';

export const reports: Furnishing = {
  async furnish(demo, { company, label }) {
    const report = await addReport(demo.staff, {
      company_uuid: company,
      type: 'supplier',
      title: label,
    });
    const schedule = await dataOf(
      demo.staff.post('/v1/report/schedule', {
        ...MONTHLY,
        company_uuid: company,
        recipients: [`board@${label}.example`],
        enabled: false,
      }),
    );
    return { report: report.uuid, reportSchedule: schedule.uuid };
  },
  collections: { report: 'report' },
  exceptions: {
    'DELETE /v1/report/schedule/{uuid} uuid': 'reportSchedule',
    'GET /v1/report/schedule uuids': 'reportSchedule',
    'GET /v1/report/schedule/{uuid} uuid': 'reportSchedule',
    'POST /v1/report/schedule/{uuid}/send uuid': 'reportSchedule',
    'PUT /v1/report/schedule/{uuid} uuid': 'reportSchedule',
  },
  plainValues: {
    'POST /v1/report/schedule recipients': () => 'board@swept.example',
    'POST /v1/report/{uuid}/send recipients': () => 'board@swept.example',
    time: () => MONTHLY.time,
    time_zone: () => MONTHLY.time_zone,
  },
};
