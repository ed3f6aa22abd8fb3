#!/usr/bin/env node
import { parseArgs } from 'node:util';
import manifest from '../package.json';
import { exitCodeOf, UsageError } from './exit-code';

const USAGE = `Usage: parapet <command>

  serve [--demo] [--role gateway|api|worker]   Serve the web app, GraphQL and the REST API
  inspect FILE [--json]                        Read a scanner file or spreadsheet, with no database
  import FILE [--url URL] [--token TOKEN]      Send one to a running server, and wait for the result
    [--company UUID] [--dry-run] [--resolve-missing] [--strict] [--json]
  scan DOMAIN [--json] [--sources]             Run the passive checks, with no database
  lookalikes DOMAIN [--list] [--json]          Find registered look-alikes, with no database
  backup FILE                                  Write the database and its files to one archive
  restore FILE [--replace] [--check]           Restore one, or with --check only verify it
  admin reset EMAIL                            Lift a lockout, remove MFA, and print a reset link
  admin rotate-key [--abandon-unreadable]      Encrypt everything again under the current secret key
  admin copy-media                             Copy stored files from DATA_DIR to S3
  --version, --help

For a spreadsheet, inspect and import also take --kind KIND, --column HEADING=FIELD, --header-row N,
--worksheet NAME and --date-order day-first|month-first. PARAPET_URL and PARAPET_TOKEN stand in for
--url and --token.`;

function onlyOne([first, ...others]: string[], complaint: string): string {
  if (first === undefined || others.length > 0) throw new UsageError(complaint);
  return first;
}

async function runServe(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { demo: { type: 'boolean' }, role: { type: 'string' } },
  });
  // Read by graphql-js as it loads. Otherwise it checks each type for a second copy of itself.
  process.env.NODE_ENV ??= 'production';
  const [{ serve }, { ROLES }] = await Promise.all([
    import('./serve'),
    import('../api/platform/settings/conflicts'),
  ]);
  const role = ROLES.find((known) => known === values.role);
  if (values.role !== undefined && !role)
    throw new UsageError(`--role must be one of: ${ROLES.join(', ')}.`);
  return serve({ role, demo: values.demo });
}

async function runInspect(args: string[]): Promise<number> {
  const { SHEET_FLAGS, sheetOptionsIn } = await import('./sheet-flags');
  const { values, positionals } = parseArgs({
    args,
    options: { ...SHEET_FLAGS, json: { type: 'boolean', default: false } },
    allowPositionals: true,
  });
  const file = onlyOne(positionals, 'inspect takes one file.');
  const { inspect } = await import('./inspect');
  return inspect(file, { ...sheetOptionsIn(values), json: values.json });
}

async function runImport(args: string[]): Promise<number> {
  const { SHEET_FLAGS, sheetOptionsIn } = await import('./sheet-flags');
  const { values, positionals } = parseArgs({
    args,
    options: {
      ...SHEET_FLAGS,
      url: { type: 'string' },
      token: { type: 'string' },
      company: { type: 'string' },
      'dry-run': { type: 'boolean' },
      'resolve-missing': { type: 'boolean' },
      strict: { type: 'boolean', default: false },
      json: { type: 'boolean', default: false },
    },
    allowPositionals: true,
  });
  const file = onlyOne(positionals, 'import takes one file.');
  const { importFile } = await import('./import');
  return importFile(file, {
    url: values.url ?? (process.env.PARAPET_URL || undefined),
    token: values.token ?? process.env.PARAPET_TOKEN,
    json: values.json,
    strict: values.strict,
    fields: {
      ...sheetOptionsIn(values),
      company_uuid: values.company,
      dry_run: values['dry-run'],
      resolve_missing: values['resolve-missing'],
    },
  });
}

async function runScan(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: {
      json: { type: 'boolean', default: false },
      sources: { type: 'boolean', default: false },
    },
    allowPositionals: true,
  });
  const domain = onlyOne(positionals, 'scan takes one domain.');
  const { scan } = await import('./scan');
  return scan(domain, values);
}

async function runLookalikes(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: {
      json: { type: 'boolean', default: false },
      list: { type: 'boolean', default: false },
    },
    allowPositionals: true,
  });
  const domain = onlyOne(positionals, 'lookalikes takes one domain.');
  const { lookalikes } = await import('./lookalikes');
  return lookalikes(domain, values);
}

async function runAdmin(args: string[]): Promise<number> {
  const options = { 'abandon-unreadable': { type: 'boolean', default: false } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [action, ...rest] = positionals;
  if (positionals.join() === 'copy-media') return (await import('./copy-media')).copyMedia();
  if (positionals.join() === 'rotate-key')
    return (await import('./rotate-key')).rotateSecretKey(values['abandon-unreadable']);
  if (action !== 'reset')
    throw new UsageError('admin takes: reset EMAIL, rotate-key or copy-media.');
  const email = onlyOne(rest, 'admin reset takes one email address.');
  const { resetAccount } = await import('./admin');
  return resetAccount(email);
}

async function run([command, ...args]: string[]): Promise<number> {
  if (command === undefined || [command, ...args].includes('--help')) {
    console.log(USAGE);
    return 0;
  }
  if (command === '--version') {
    console.log(manifest.version);
    return 0;
  }
  if (command === 'serve') return runServe(args);
  if (command === 'inspect') return runInspect(args);
  if (command === 'import') return runImport(args);
  if (command === 'scan') return runScan(args);
  if (command === 'lookalikes') return runLookalikes(args);
  if (command === 'backup') return (await import('./backups')).runBackup(args);
  if (command === 'restore') return (await import('./backups')).runRestore(args);
  if (command === 'admin') return runAdmin(args);
  throw new UsageError(`"${command}" is not a command.`);
}

process.exitCode = await exitCodeOf(() => run(process.argv.slice(2)), USAGE);
