import { createIntegration } from '../../../../api/features/integrations/service';
import { SYSTEM } from '../../../../api/platform/access/actor';
import { rowsOf } from '../accounts';
import type { Furnishing } from './furnishing';

export const integrations: Furnishing = {
  async furnish(demo, { company, label }) {
    const { data } = await demo.services.transact(SYSTEM, (scope) =>
      createIntegration(scope, {
        kind: 'webhook',
        name: label,
        url: `https://${label}.example/hook`,
        company_uuid: company,
        rules: [],
      }),
    );
    // Held, so that no worker changes its rows during a sweep.
    const [delivery] = await rowsOf(
      demo,
      `with held as (update integrations set busy_until = now() + interval '1 day' where uuid = $2),
      ticket as (insert into risk_tickets (company_uuid, risk_uuid, integration_uuid, issue_id, key, url)
        select $1, uuid, $2, '1', 'SEC-1', $3 from risks where company_uuid = $1 order by number limit 1)
      insert into integration_deliveries
        (company_uuid, child_company_uuid, integration_uuid, source_uuid, topic, event_uuids, status, next_attempt_at)
      values ($1, $1, $2, gen_random_uuid(), 'new', '{}', 'failed', null) returning uuid`,
      [company, data.uuid, `https://${label}.example/browse/SEC-1`],
    );
    return { integration: data.uuid, integrationDelivery: delivery.uuid };
  },
  collections: { integrations: 'integration', 'integration-deliveries': 'integrationDelivery' },
  references: { integration_uuid: 'integration' },
  plainValues: {
    'POST /v1/integrations url': () => 'https://swept.example/hook',
    'PUT /v1/integrations/{uuid}/alerts rules': () => ({
      kinds: ['overdue'],
      min_severity: 'critical',
    }),
  },
  idTypes: { integrationDelivery: 'IntegrationDelivery' },
};
