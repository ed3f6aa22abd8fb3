import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { invalid } from '../../platform/errors';
import { byUuid, item, longText, name, storedUuid, uuid } from '../../platform/http/fields';
import { listOf, mapPage } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { requireCompany } from '../companies/selection';
import { media, type Media } from '../media/schemas';
import { requireRiskType } from '../risk-types/queries';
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
import { filesOf } from './files';

const kind = 'Intelligence';

const intelligence = fullRisk
  .extend({
    subject: entrySubject,
    details: z.string(),
    primary_tag: z.object({ uuid: storedUuid, name: z.string() }),
    media: z.array(media).describe('Oldest first. Empty without `media:view`, or under a guard.'),
  })
  .meta({ id: 'Intelligence' });
type Intelligence = z.infer<typeof intelligence>;

const intelligenceFields = entryFields.extend({
  primary_tag_uuid: uuid.describe('A risk type.'),
  name: name.optional().describe("The risk type's name unless given."),
  source: z.string().trim().max(2048).optional(),
  data: longText.optional(),
  researcher_comment: longText.optional(),
});

function present(risk: FullRisk, files: Media[]): Intelligence {
  return {
    ...risk,
    subject: presentSubject(risk),
    details: risk.description,
    primary_tag: { uuid: risk.risk_type_uuid, name: risk.risk_type_name },
    media: files.filter((file) => file.resource_uuid === risk.uuid),
  };
}

async function load(scope: Scope, riskUuid: string): Promise<{ data: Intelligence }> {
  const entry = await getRisk(scope, riskUuid, kind);
  return { data: present(entry, await filesOf(scope, [entry])) };
}

async function requirePerson(
  scope: Scope,
  companyUuid: string | undefined,
  personUuid: string,
): Promise<void> {
  const person = await scope.db
    .selectFrom('people')
    .select('uuid')
    .where('company_uuid', '=', await requireCompany(scope, companyUuid))
    .where('uuid', '=', personUuid)
    .executeTakeFirst();
  if (!person) throw invalid('person_uuid', "That is not one of this company's people.");
}

export const intelligenceRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/intelligence',
    summary: 'List intelligence entries',
    access: 'intelligence:viewAny',
    query: riskListQuery,
    response: listOf(intelligence),
    async handle(scope, { query }) {
      const page = await listFullRisks(scope, { ...query, riskable_type: kind });
      const files = await filesOf(scope, page.data);
      return mapPage(page, (entry) => present(entry, files));
    },
  }),
  route({
    method: 'GET',
    path: '/v1/intelligence/:uuid',
    summary: 'Read an intelligence entry',
    access: 'intelligence:view',
    params: byUuid,
    response: item(intelligence),
    handle: (scope, { params }) => load(scope, params.uuid),
  }),
  route({
    method: 'POST',
    path: '/v1/intelligence',
    summary: 'Create an intelligence entry',
    access: 'intelligence:create',
    status: 201,
    body: intelligenceFields.extend({ person_uuid: uuid.optional() }),
    response: item(intelligence),
    async handle(scope, { body }) {
      const { source, data, researcher_comment, person_uuid } = body;
      const type = await requireRiskType(scope, body.primary_tag_uuid, 'primary_tag_uuid');
      if (person_uuid) await requirePerson(scope, body.company_uuid, person_uuid);
      const created = await createEntry(scope, kind, body, {
        name: body.name ?? type.name,
        risk_type_uuid: type.uuid,
        person_uuid,
        writeUp: { source, data, researcher_comment },
      });
      return load(scope, created);
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/intelligence/:uuid',
    summary: 'Change an intelligence entry',
    access: 'intelligence:update',
    params: byUuid,
    body: intelligenceFields.partial(),
    response: item(intelligence),
    async handle(scope, { params, body }) {
      const { source, data, researcher_comment, primary_tag_uuid: typeUuid } = body;
      if (typeUuid) await requireRiskType(scope, typeUuid, 'primary_tag_uuid');
      await updateEntry(scope, { kind, uuid: params.uuid }, body, {
        name: body.name,
        risk_type_uuid: typeUuid,
        writeUp: { source, data, researcher_comment },
      });
      return load(scope, params.uuid);
    },
  }),
  ...triageRoutes({ resource: 'intelligence', kind }),
];
