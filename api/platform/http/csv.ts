import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Scope } from '../access/scope';
import { MAX_BULK } from './fields';
import type { Page } from './list';
import { transferRoute, type Access, type Route } from './route';

type Cell = string | number | null | undefined;
export type CsvColumns<Row> = Record<string, (row: Row) => Cell>;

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
function asText(value: Cell): Cell {
  return typeof value === 'string' && /^(\s*[=+\-@＝＋－＠]|[\t\r])/.test(value)
    ? `'${value}`
    : value;
}

export function toCsv(records: Cell[][], bom = false): string {
  return stringify(
    records.map((record) => record.map(asText)),
    { bom, record_delimiter: 'windows', quoted_match: /[\n\r;\t]/ },
  );
}

export function sendCsv(
  reply: FastifyReply,
  fileName: string,
  body: string | Readable,
): FastifyReply {
  return reply
    .type('text/csv; charset=utf-8')
    .header('content-disposition', `attachment; filename="${fileName}.csv"`)
    .send(body);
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
          yield toCsv(page.data.map((row) => cells.map((cell) => cell(row))));
          if (!page.meta.next_cursor) return;
          page = await fetchPage(page.meta.next_cursor);
        }
      }
      return sendCsv(reply, csv.fileName, Readable.from(lines()));
    },
  });
}
