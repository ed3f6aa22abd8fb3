import { randomUUID } from 'node:crypto';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { MAX_BULK } from '../../platform/http/fields';
import { listRisksForExport } from '../risks/csv';
import type { RiskListQuery } from '../risks/schemas';
import { objectsOf, TLP_AMBER, type StixObject } from './objects';

export interface Part {
  objects: StixObject[];
  next: string | null;
}

export async function readPart(scope: Scope, query: RiskListQuery): Promise<Part> {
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

export async function* bundleOf(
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
