#!/usr/bin/env node
import { parseArgs } from 'node:util';
import manifest from '../package.json';
import { exitCodeOf, UsageError } from './exit-code';

const USAGE = `Usage: parapet <command>

  serve [--demo] [--role gateway|api|worker]   Serve the web app, GraphQL and the REST API
  inspect FILE [--json]                        Read a scanner file, with no database
  scan DOMAIN [--json] [--sources]             Run the passive checks, with no database
  lookalikes DOMAIN [--list] [--json]          Find registered look-alikes, with no database
  admin reset EMAIL                            Lift a lockout, remove MFA, and print a reset link
  --version, --help`;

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
  const [{ serve }, { ROLES }] = await Promise.all([import('./serve'), import('./server')]);
  const role = ROLES.find((known) => known === values.role);
  if (values.role !== undefined && !role)
    throw new UsageError(`--role must be one of: ${ROLES.join(', ')}.`);
  return serve({ role, demo: values.demo });
}

async function runInspect(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  });
  const file = onlyOne(positionals, 'inspect takes one file.');
  const { inspect } = await import('./inspect');
  return inspect(file, { json: values.json ?? false });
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
  const [action, ...rest] = parseArgs({ args, allowPositionals: true }).positionals;
  if (action !== 'reset') throw new UsageError('admin takes: reset EMAIL.');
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
  if (command === 'scan') return runScan(args);
  if (command === 'lookalikes') return runLookalikes(args);
  if (command === 'admin') return runAdmin(args);
  throw new UsageError(`"${command}" is not a command.`);
}

process.exitCode = await exitCodeOf(() => run(process.argv.slice(2)), USAGE);
