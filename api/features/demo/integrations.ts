import type { Scope } from '../../platform/access/scope';
import { json } from '../../platform/database/database';
import { addMinutes } from '../../platform/time';
import type { NewIntegration } from '../integrations/schemas';
import { createIntegration } from '../integrations/service';
import type { Attempt } from '../integrations/tables';
import { keepTicket } from '../integrations/tickets';
import type { Cast } from './cast';

const INTEGRATIONS: NewIntegration[] = [
  {
    kind: 'slack',
    name: 'Security channel (demo)',
    url: 'https://hooks.chat.example/services/demo',
  },
  {
    kind: 'webhook',
    name: 'SIEM (demo)',
    url: 'https://siem.acme.example/parapet',
    rules: [
      { kinds: ['new', 'reopened', 'escalated', 'overdue'], min_severity: 'low' },
      { kinds: ['takedown_moved', 'supplier_downgraded'], min_severity: 'informational' },
    ],
  },
  {
    kind: 'jira',
    name: 'Remediation board (demo)',
    url: 'https://tickets.acme.example',
    email: 'automation@acme.example',
    api_token: 'demo',
    project_key: 'SEC',
  },
];

/** A demo company sends nothing, so the deliveries and tickets are invented. */
export async function seedIntegrations(scope: Scope, { companies }: Cast): Promise<void> {
  const { db } = scope;
  const events = await db
    .selectFrom('events')
    .innerJoin('risks', 'risks.uuid', 'subject_uuid')
    .select(['events.uuid', 'subject_uuid', 'events.created_at'])
    .where('events.company_uuid', '=', companies.acme)
    .where('event', '=', 'risk.created')
    .where('kind', '=', 'Vulnerability')
    .where('review', '=', 'approved')
    .where('risks.severity', '<=', 2)
    .orderBy('sequence', 'desc')
    .limit(4)
    .execute();
  for (const fields of INTEGRATIONS) {
    const { data } = await createIntegration(scope, { ...fields, company_uuid: companies.acme });
    for (const [index, event] of events.entries()) {
      const key = `SEC-${104 - index}`;
      const at = event.created_at;
      const note = `${data.jira ? `Created ${key}.` : 'Delivered.'} This is demo data.`;
      const attempts: Attempt[] = [
        { at: addMinutes(at, 1), http_status: data.jira ? 201 : 200, note },
      ];
      if (index === 1)
        attempts.unshift({ at, http_status: 503, note: `${data.host} answered 503.` });
      await db
        .insertInto('integration_deliveries')
        .values({
          company_uuid: companies.acme,
          child_company_uuid: companies.acme,
          integration_uuid: data.uuid,
          source_uuid: event.uuid,
          event_uuids: [event.uuid],
          topic: 'new',
          status: 'delivered',
          attempts: json(attempts),
          next_attempt_at: null,
          created_at: at,
        })
        .execute();
      if (data.jira)
        await keepTicket(scope, data.uuid, event.subject_uuid, { id: String(index), key });
    }
  }
  await createIntegration(scope, {
    kind: 'teams',
    name: 'Operations centre (demo)',
    url: 'https://workflows.partner.example/demo',
    company_uuid: companies.northwind,
    covers_organisation: true,
  });
}
