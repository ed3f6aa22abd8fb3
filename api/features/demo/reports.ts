import { actAs, widen, type Scope } from '../../platform/access/scope';
import { now } from '../../platform/time';
import { inspectFile } from '../media/inspection';
import { attachUpload } from '../media/uploads';
import { lastWholeWeek } from '../reports/periods';
import { printQueued } from '../reports/printing';
import { createSchedule } from '../reports/schedules/service';
import { createReport, planReport } from '../reports/service';
import { reportOnWeek } from '../reports/weeks';
import type { Cast } from './cast';

const COMMENTARY =
  'The problems at the top of the list have owners, and come first. We ask the board to note the overdue risks, and to approve a review of the suppliers graded C or D.';
const CONTACTS =
  'Role,Address\nSecurity desk,security@acme.example\nIT on call,on-call@acme.example\n';

export async function seedReports(caller: Scope, { companies, acmeAdmin }: Cast): Promise<void> {
  const company_uuid = companies.acme;
  const weekly = await reportOnWeek(caller, company_uuid, lastWholeWeek(now()));
  const scope = await widen(caller, { userUuid: acmeAdmin });
  const plan = await planReport(scope, { company_uuid, type: 'executive', title: 'Board report' });
  const board = await createReport(scope, { ...plan, commentary: COMMENTARY });
  for (const { uuid } of [weekly, board]) await printQueued((work) => work(scope), uuid);
  await createSchedule(scope, {
    company_uuid,
    type: 'executive',
    frequency: 'monthly',
    day: 1,
    time: '08:00',
    time_zone: 'Europe/London',
    recipients: ['admin@acme.example', 'board@acme.example'],
  });
  await attachUpload(
    scope,
    { resource: 'company', resource_uuid: company_uuid, collection: 'attachments' },
    await inspectFile({ name: 'Incident contacts.csv', bytes: Buffer.from(CONTACTS) }, ['txt']),
  );
  await actAs(caller.db, caller.actor);
}
