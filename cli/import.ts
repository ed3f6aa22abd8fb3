import { openAsBlob } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import type { SheetOptions } from '../api/importers/sheets/layout';
import { UsageError } from './exit-code';
import { SHEET_ADVICE } from './sheet-flags';
import { listed, printable } from './terminal';

export interface ImportRequest {
  url: string | undefined;
  token: string | undefined;
  json: boolean;
  /** Rejected rows fail the command. */
  strict: boolean;
  fields: SheetOptions & { company_uuid?: string; dry_run?: boolean; resolve_missing?: boolean };
}

const EXIT = { failed: 1, unreadable: 2, rejectedRows: 3 };
const POLL_MS = 500;
/** Two minutes' worth, which outlasts a restart of the server. */
const MAX_MISSED_POLLS = 60;
const RETRY_MS = 2000;

const noted = z.array(z.object({ row: z.number(), reason: z.string() }));
const importReply = z.object({
  data: z.looseObject({
    uuid: z.string(),
    status: z.string(),
    format: z.string(),
    error: z.string().nullable(),
    dry_run: z.boolean(),
    records: z.number(),
    created: z.number(),
    updated: z.number(),
    unchanged: z.number(),
    resolved: z.number(),
    rejected: z.number(),
    rejected_rows: noted,
    warning_rows: noted,
  }),
});
type Import = z.infer<typeof importReply>['data'];
const refusalReply = z.object({ code: z.string(), message: z.string() });

const FILE_REFUSALS: Partial<Record<string, string>> = {
  UNREADABLE_FILE: '',
  FILE_TOO_LARGE: '',
  COLUMNS_UNCLEAR: SHEET_ADVICE.columns,
  DATE_AMBIGUOUS: SHEET_ADVICE.date_order,
};

class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode = EXIT.failed,
    readonly mayPass = false,
  ) {
    super(message);
  }
}

function serverAt(given = 'http://127.0.0.1:4000'): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username)
    throw new UsageError(
      '--url takes the address of a Parapet server, such as https://parapet.example.',
    );
  if (process.env.OFFLINE === '1' && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname))
    throw new UsageError(`OFFLINE is set, and ${url.hostname} is not on this machine.`);
  return url.origin + url.pathname.replace(/\/$/, '');
}

async function call(url: string, token: string, body?: FormData): Promise<Import> {
  // A redirect is not followed, as it would send the file elsewhere.
  const request = {
    method: body ? 'POST' : 'GET',
    body,
    headers: { authorization: `Bearer ${token}` },
  };
  const response = await fetch(url, { ...request, redirect: 'manual' }).catch((error: unknown) => {
    const cause =
      error instanceof Error && error.cause instanceof Error ? `: ${error.cause.message}` : '';
    throw new Failure(`Cannot reach ${new URL(url).origin}${cause}.`, EXIT.failed, true);
  });
  const reply: unknown = await response.json().catch(() => undefined);
  const answer = importReply.safeParse(reply).data;
  if (answer) return answer.data;
  const refusal = refusalReply.safeParse(reply).data;
  const advice = FILE_REFUSALS[refusal?.code ?? ''];
  const message =
    refusal?.message ?? `${url} answered with status ${response.status}, and not as Parapet does.`;
  const mayPass = response.status === 429 || response.status >= 500;
  throw new Failure(
    [message, advice].filter(Boolean).join(' '),
    advice === undefined ? EXIT.failed : EXIT.unreadable,
    mayPass,
  );
}

async function formOf(file: string, { fields }: ImportRequest): Promise<FormData> {
  const stats = await access(file, constants.R_OK).then(
    () => stat(file),
    () => undefined,
  );
  if (!stats?.isFile())
    throw new Failure('The file does not exist, or cannot be read.', EXIT.unreadable);
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined)
      form.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  form.set('file', await openAsBlob(file), basename(file));
  return form;
}

async function finished(url: string, token: string, started: Import): Promise<Import> {
  let [current, missed] = [started, 0];
  while (['queued', 'running', 'undoing'].includes(current.status)) {
    await setTimeout(missed > 0 ? RETRY_MS : POLL_MS);
    try {
      [current, missed] = [await call(`${url}/${encodeURIComponent(started.uuid)}`, token), 0];
    } catch (error) {
      missed += 1;
      if (!(error instanceof Failure && error.mayPass) || missed > MAX_MISSED_POLLS) throw error;
    }
  }
  return current;
}

function summaryOf(result: Import): string {
  const { format, records, created, updated, unchanged, resolved, rejected } = result;
  const counts = Object.entries({ created, updated, unchanged, resolved, rejected }).map(
    ([what, count]) => `${count} ${what}`,
  );
  const notes = [...result.rejected_rows, ...result.warning_rows].map(
    ({ row, reason }) => `row ${row}: ${reason}`,
  );
  const lines = [
    `${result.dry_run ? 'Previewed' : 'Imported'} ${format}, ${records} records: ${counts.join(', ')}.`,
    ...listed(notes),
  ];
  return lines.map(printable).join('\n');
}

/** Sends a file to a running server, and waits for its import to end. Returns the exit code. */
export async function importFile(file: string, request: ImportRequest): Promise<number> {
  const url = `${serverAt(request.url)}/v1/imports`;
  const token = request.token?.trim();
  if (!token || !/^[!-~]+$/.test(token))
    throw new UsageError(
      'import needs an API token that may write risks, in PARAPET_TOKEN or --token.',
    );
  try {
    const result = await finished(url, token, await call(url, token, await formOf(file, request)));
    if (request.json) console.log(JSON.stringify(result));
    if (result.status !== 'complete')
      throw new Failure(result.error ?? 'Someone undid the import.');
    if (!request.json) console.log(summaryOf(result));
    return request.strict && result.rejected > 0 ? EXIT.rejectedRows : 0;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(printable(`${file}: ${error.message}`));
    return error.exitCode;
  }
}
