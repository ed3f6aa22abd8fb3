import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { sendDownload } from '../../platform/http/download';
import { MAX_BULK } from '../../platform/http/fields';
import { transferRoute, type Route } from '../../platform/http/route';
import { listRisksForExport } from '../risks/csv';
import { riskListQuery, type RiskListQuery } from '../risks/schemas';
import { objectsOf, TLP_AMBER, type StixObject } from './objects';

const MEDIA_TYPE = 'application/stix+json;version=2.1';

interface Part {
  objects: StixObject[];
  next: string | null;
}

async function readPart(scope: Scope, query: RiskListQuery): Promise<Part> {
  const { data, meta } = await listRisksForExport(scope, {
    ...query,
    limit: MAX_BULK,
  });
  const risks = data.filter((risk) => !risk.is_guarded && !risk.is_locked);
  const companies = await scope.db
    .selectFrom('companies')
    .select(['uuid', 'name', 'created_at'])
    .where(isAnyOf('uuid', [...new Set(risks.map((risk) => risk.company_uuid))]))
    .execute();
  const owners = new Map(companies.map((company) => [company.uuid, company]));
  const objects = risks.flatMap((risk) => {
    const owner = owners.get(risk.company_uuid);
    return owner ? objectsOf(risk, owner) : [];
  });
  return { objects, next: meta.next_cursor };
}

async function* bundleOf(
  first: Part,
  partAfter: (cursor: string) => Promise<Part>,
): AsyncGenerator<string> {
  const written = new Set<string>();
  yield `{"type":"bundle","id":"bundle--${randomUUID()}","objects":[\n${JSON.stringify(TLP_AMBER)}`;
  for (let part = first; ; part = await partAfter(part.next)) {
    let text = '';
    for (const object of part.objects) {
      if (!written.has(object.id)) text += `,\n${JSON.stringify(object)}`;
      written.add(object.id);
    }
    yield text;
    if (!part.next) break;
  }
  yield '\n]}\n';
}

export const stixRoutes: Route[] = [
  transferRoute({
    method: 'GET',
    path: '/v1/risks/stix',
    summary: 'Export the risks that match the filters as a STIX 2.1 bundle',
    access: 'risks:viewAny',
    query: riskListQuery.omit({ page: true, limit: true, cursor: true, with_cursors: true }),
    response: z.string(),
    contentType: MEDIA_TYPE,
    async handle(inScope, { query, reply }) {
      const partAfter = (cursor?: string): Promise<Part> =>
        inScope((scope) => readPart(scope, { ...query, cursor }));
      // Read before any header is sent, so that a refusal is still a proper error.
      const bundle = Readable.from(bundleOf(await partAfter(), partAfter));
      return sendDownload(reply, { name: 'risks.stix.json', mimeType: MEDIA_TYPE }, bundle);
    },
  }),
];
