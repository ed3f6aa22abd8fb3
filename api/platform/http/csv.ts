import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Scope } from '../access/scope';
import { MAX_BULK } from './fields';
import type { Page } from './list';
import { transferRoute, type Access, type Route } from './route';

export type CsvColumns<Row> = Record<string, (row: Row) => string | number | null | undefined>;

interface CsvExport<Query, Row> {
  path: string;
  summary: string;
  access: Access;
  fileName: string;
  query: z.ZodType<Query>;
  columns: CsvColumns<NoInfer<Row>>;
  list(scope: Scope, query: Query): Promise<Page<Row>>;
}

/** A leading quote keeps a spreadsheet from running a cell as a formula. */
function asText(value: string | number | null | undefined): string | number | null | undefined {
  return typeof value === 'string' && /^(\s*[=+\-@＝＋－＠]|[\t\r])/.test(value)
    ? `'${value}`
    : value;
}

function toCsv(records: unknown[][], bom = false): string {
  return stringify(records, { bom, record_delimiter: 'windows', quoted_match: /[\n\r;\t]/ });
}

/** Streams every page of a list as CSV, with one short transaction a page. */
export function csvExportRoute<Query, Row>(csv: CsvExport<Query, Row>): Route {
  const cells = Object.values(csv.columns);
  return transferRoute({
    method: 'GET',
    path: csv.path,
    summary: csv.summary,
    access: csv.access,
    query: csv.query,
    response: z.string(),
    contentType: 'text/csv',
    async handle(inScope, { query, reply }): Promise<FastifyReply> {
      const fetchPage = (cursor?: string): Promise<Page<Row>> =>
        inScope((scope) => csv.list(scope, { ...query, page: undefined, limit: MAX_BULK, cursor }));

      // Fetched before any header is sent, so that a refusal is still a proper error.
      let page = await fetchPage();
      async function* lines(): AsyncGenerator<string> {
        yield toCsv([Object.keys(csv.columns)], true);
        for (;;) {
          yield toCsv(page.data.map((row) => cells.map((cell) => asText(cell(row)))));
          if (!page.meta.next_cursor) return;
          page = await fetchPage(page.meta.next_cursor);
        }
      }
      return reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', `attachment; filename="${csv.fileName}.csv"`)
        .send(Readable.from(lines()));
    },
  });
}
