import { z } from 'zod';
import type { Resource } from '../../platform/access/permissions';
import type { Scope } from '../../platform/access/scope';
import { batchRoute } from '../../platform/http/batch';
import { csvExportRoute, type CsvColumns } from '../../platform/http/csv';
import { byUuid, changedCount, item, noContent, uuidList } from '../../platform/http/fields';
import { listFields, listOf, type Page } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { companyFields } from '../companies/selection';
import type { EntryListQuery } from './schemas';

interface EntryKind<Entry> {
  path: string;
  /** Names the batch and the CSV file. */
  slug: string;
  /** Such as `an IP range` and `IP ranges`. */
  one: string;
  many: string;
  resource: Resource;
  schema: z.ZodType<Entry>;
  columns: CsvColumns<Entry>;
  /** Another name for the sort key `value`. */
  valueName?: string;
  list: (scope: Scope, query: EntryListQuery) => Promise<Page<Entry>>;
  get(scope: Scope, uuid: string): Promise<Entry>;
  remove(scope: Scope, uuids: string[]): Promise<unknown>;
}

/** Domains, ranges, rules and terms are all listed, read, exported and removed alike. */
export function entryRoutes<Entry>(kind: EntryKind<Entry>): Route[] {
  const { path, slug, one, many, resource, schema, columns, valueName } = kind;
  const entryListFields = listFields('value', 'created_at', ...(valueName ? [valueName] : []));
  const entryListQuery = z.strictObject({ ...entryListFields, ...companyFields });
  const list = (scope: Scope, query: z.infer<typeof entryListQuery>): Promise<Page<Entry>> =>
    kind.list(scope, {
      ...query,
      sort_by: query.sort_by === 'created_at' ? 'created_at' : 'value',
    });
  return [
    route({
      method: 'GET',
      path,
      summary: `List ${many}`,
      access: `${resource}:viewAny`,
      query: entryListQuery,
      response: listOf(schema),
      handle: (scope, { query }) => list(scope, query),
    }),
    batchRoute({
      name: `company-${slug}`,
      summary: `List the ${many} of several companies`,
      access: `${resource}:viewAny`,
      query: entryListFields,
      result: listOf(schema),
      load: (scope, parent, query) => list(scope, { ...query, company_uuid: parent }),
    }),
    csvExportRoute({
      path: `${path}/csv`,
      summary: `Export ${many} as CSV`,
      access: `${resource}:viewAny`,
      fileName: slug,
      query: entryListQuery,
      list,
      columns,
    }),
    route({
      method: 'GET',
      path: `${path}/:uuid`,
      summary: `Read ${one}`,
      access: `${resource}:view`,
      params: byUuid,
      response: item(schema),
      handle: async (scope, { params }) => ({ data: await kind.get(scope, params.uuid) }),
    }),
    route({
      method: 'DELETE',
      path: `${path}/:uuid`,
      summary: `Remove ${one}`,
      access: `${resource}:delete`,
      status: 204,
      params: byUuid,
      response: noContent,
      async handle(scope, { params }) {
        await kind.remove(scope, [params.uuid]);
        return undefined;
      },
    }),
    route({
      method: 'DELETE',
      path,
      summary: `Remove several ${many}: all or nothing`,
      access: `${resource}:delete`,
      body: z.object({ uuids: uuidList }),
      response: changedCount,
      async handle(scope, { body }) {
        await kind.remove(scope, body.uuids);
        return { data: { count: new Set(body.uuids).size } };
      },
    }),
  ];
}
