import { once } from 'node:events';
import { unescape } from 'node:querystring';
import { sql } from 'kysely';
import { messageOf } from '../../platform/error-codes';
import { requireStaff, type Actor } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { found } from '../../platform/errors';
import type { Services } from '../../platform/services';
import type { Settings } from '../../platform/settings/settings';
import { SOURCE_SETTINGS, type SourceKey } from '../../platform/settings/sources';
import { now } from '../../platform/time';
import { redacted } from '../../sources/request-notes';
import { enabledSources } from '../sources/use';
import { databaseProbe } from './probes/database';
import { dnsProbe } from './probes/dns';
import { mailProbe } from './probes/mail';
import { sourceProbe } from './probes/source';
import { storageProbe } from './probes/storage';
import { workersProbe } from './probes/workers';
import { diagnosticKey, type Diagnostic, type DiagnosticKey, type Part } from './schemas';
import { failed, type Probe, type Verdict } from './verdict';

const WITHIN_SECONDS = 10;

const PROBES: Record<Part, Probe> = {
  database: databaseProbe,
  workers: workersProbe,
  mail: mailProbe,
  dns: dnsProbe,
  storage: storageProbe,
};

function isSource(key: DiagnosticKey): key is SourceKey {
  return key in SOURCE_SETTINGS;
}

function probeOf(key: DiagnosticKey): Probe {
  return isSource(key) ? sourceProbe(key) : PROBES[key];
}

export async function listDiagnostics(scope: Scope): Promise<Diagnostic[]> {
  requireStaff(scope.actor);
  const results = await scope.db.selectFrom('diagnoses').selectAll().execute();
  const enabled = await enabledSources(scope);
  return diagnosticKey.options.map((key) => {
    const { name, method } = probeOf(key);
    const isOn = !isSource(key) || enabled.has(key);
    const result = isOn ? results.find((row) => row.key === key) : undefined;
    return { key, name, method, is_source: isSource(key), is_on: isOn, result: result ?? null };
  });
}

/** A server's refusal may repeat what it was sent. */
function secretOf(key: DiagnosticKey, { sources, smtpUrl }: Settings): string | undefined {
  if (isSource(key)) return sources[key].key;
  const password = key === 'mail' && smtpUrl ? new URL(smtpUrl).password : undefined;
  return password && unescape(password);
}

async function verdictOn(services: Services, key: DiagnosticKey): Promise<Verdict> {
  const probe = probeOf(key);
  const signal = AbortSignal.timeout(WITHIN_SECONDS * 1000);
  const outbound = services.outbound.within({ signal });
  const tooLong = failed(
    `There was no answer within ${WITHIN_SECONDS} seconds.`,
    probe.remedyFor(undefined),
  );
  // A lookup, a query and a write to disk cannot be aborted.
  const deadline = once(signal, 'abort').then(() => tooLong);
  try {
    return await Promise.race([deadline, probe.run({ ...services, outbound }, signal)]);
  } catch (error) {
    if (signal.aborted) return tooLong;
    const cause = messageOf(error);
    return failed(redacted(cause, secretOf(key, services.settings)), probe.remedyFor(error));
  }
}

export async function runDiagnostic(
  services: Services,
  actor: Actor,
  key: DiagnosticKey,
): Promise<Diagnostic> {
  const { transact, log } = services;
  const all = await transact(actor, listDiagnostics);
  const diagnostic = found(
    all.find((one) => one.key === key),
    'Test',
  );
  const startedAt = performance.now();
  const verdict = await verdictOn(services, key);
  const duration = Math.round(performance.now() - startedAt);
  const result = { ...verdict, duration_ms: duration, tried_at: now() };
  // The answer matters most when the database cannot keep it.
  if (diagnostic.is_on) {
    await transact(actor, async ({ db }) => {
      await sql`set local lock_timeout = '2s'`.execute(db);
      await db
        .insertInto('diagnoses')
        .values({ key, ...result })
        .onConflict((conflict) => conflict.column('key').doUpdateSet(result))
        .execute();
    }).catch((error: unknown) => log.warn({ err: error }, "A test's result was not stored"));
  }
  return { ...diagnostic, result };
}
