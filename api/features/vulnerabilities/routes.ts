import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { invalid } from '../../platform/errors';
import { byUuid, item, name, uuid } from '../../platform/http/fields';
import { listOf, mapPage } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { selectCompanies } from '../companies/selection';
import { NO_VULNERABILITIES, requirePaid } from '../free-licence/listing';
import { builtInRiskTypes, requireRiskType } from '../risk-types/queries';
import {
  createEntry,
  entryFields,
  entrySubject,
  presentSubject,
  updateEntry,
} from '../risks/manual';
import { getRisk, listFullRisks } from '../risks/queries';
import { fullRisk, riskListQuery, type FullRisk } from '../risks/schemas';
import { triageRoutes } from '../risks/triage-routes';

const kind = 'Vulnerability';

const vulnerability = fullRisk
  .extend({ subject: entrySubject, details: z.string(), affected_assets: z.array(z.string()) })
  .meta({ id: 'Vulnerability' });
type Vulnerability = z.infer<typeof vulnerability>;

const vulnerabilityFields = entryFields.extend({
  name,
  unique_name: name.describe('A CVE id, or your own reference.'),
  category: z.string().trim().max(255).optional(),
  exploit_available: z.boolean().optional(),
  risk_type_uuid: uuid.optional().describe('Known Vulnerability unless given.'),
});

function present(risk: FullRisk): Vulnerability {
  return {
    ...risk,
    unique_name: risk.unique_name ?? risk.check_name,
    subject: presentSubject(risk),
    details: risk.description,
    affected_assets: risk.affected_areas.length > 0 ? risk.affected_areas : [risk.affectable_name],
  };
}

async function load(scope: Scope, riskUuid: string): Promise<{ data: Vulnerability }> {
  return { data: present(await getRisk(scope, riskUuid, kind)) };
}

export const vulnerabilityRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/vulnerabilities',
    summary: 'List vulnerabilities',
    access: 'vulnerabilities:viewAny',
    query: riskListQuery,
    response: listOf(vulnerability),
    async handle(scope, { query }) {
      await requirePaid(scope, await selectCompanies(scope, query), NO_VULNERABILITIES);
      return mapPage(await listFullRisks(scope, { ...query, riskable_type: kind }), present);
    },
  }),
  route({
    method: 'GET',
    path: '/v1/vulnerabilities/:uuid',
    summary: 'Read a vulnerability',
    access: 'vulnerabilities:view',
    params: byUuid,
    response: item(vulnerability),
    handle: (scope, { params }) => load(scope, params.uuid),
  }),
  route({
    method: 'POST',
    path: '/v1/vulnerabilities',
    summary: 'Create a vulnerability',
    access: 'vulnerabilities:create',
    status: 201,
    body: vulnerabilityFields,
    response: item(vulnerability),
    async handle(scope, { body }) {
      if (!body.subject_uuid && !body.subject_value)
        throw invalid('subject_uuid', 'The subject field is required.');
      const { unique_name, category, exploit_available, risk_type_uuid: typeUuid } = body;
      if (typeUuid) await requireRiskType(scope, typeUuid, 'risk_type_uuid');
      const created = await createEntry(scope, kind, body, {
        name: body.name,
        risk_type_uuid: typeUuid ?? (await builtInRiskTypes(scope))('known-vulnerability'),
        writeUp: { unique_name, category, exploit_available },
      });
      return load(scope, created);
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/vulnerabilities/:uuid',
    summary: 'Change a vulnerability',
    access: 'vulnerabilities:update',
    params: byUuid,
    body: vulnerabilityFields.partial(),
    response: item(vulnerability),
    async handle(scope, { params, body }) {
      if (body.subject_uuid === null && !body.subject_value)
        throw invalid('subject_uuid', 'The subject field is required.');
      const { unique_name, category, exploit_available, risk_type_uuid } = body;
      if (risk_type_uuid) await requireRiskType(scope, risk_type_uuid, 'risk_type_uuid');
      await updateEntry(scope, { kind, uuid: params.uuid }, body, {
        name: body.name,
        risk_type_uuid,
        writeUp: { unique_name, category, exploit_available },
      });
      return load(scope, params.uuid);
    },
  }),
  ...triageRoutes({ resource: 'vulnerabilities', kind }),
];
