import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sql, type Insertable } from 'kysely';
import { storableLine } from '../../importers/storable';
import { json } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { ApiError } from '../../platform/errors';
import { addressToLog } from '../../platform/http/server';
import type { Services } from '../../platform/services';
import { now } from '../../platform/time';

type Entry = Insertable<Tables['api_request_logs']>;
interface Named {
  uuid: string;
  name: string;
  company_uuid: string;
}

const WRITE_AFTER_MS = 1000;
const MAX_PATH = 300;
/** These show the log or a credential's last use, so what is waiting is written first. */
const READERS = /^\/v1\/(api-request-logs|customer-api-tokens|oauth-clients)/;

const presented = new WeakMap<FastifyRequest, Named & { error_code?: string }>();

/** Marks a request for the log, whether or not the credential turns out to be usable. */
export function noteCredential(request: FastifyRequest, { uuid, name, company_uuid }: Named): void {
  presented.set(request, { uuid, name, company_uuid });
}

async function store({ database: { owner } }: Services, entries: readonly Entry[]): Promise<void> {
  await sql`with entry as (
      insert into api_request_logs
      select gen_random_uuid(), company_uuid, credential_uuid, credential_name, method, path, graphql_operation,
        status, error_code, duration_ms, ip_address, request_id, created_at
      from jsonb_populate_recordset(null::api_request_logs, ${json(entries)})
      where company_uuid in (select uuid from companies)
      returning credential_uuid, created_at, status
    )
    update api_credentials set last_used_at = greatest(last_used_at, latest.at)
    from (select credential_uuid, max(created_at) as at from entry where status <> 401 group by 1) as latest
    where uuid = credential_uuid`.execute(owner);
}

/** Logs the requests of tokens and OAuth clients, a second's worth at a time. No body is kept. */
export function mountRequestLog(server: FastifyInstance, services: Services): void {
  const waiting: Entry[] = [];
  let timer: NodeJS.Timeout | undefined;
  let writing = Promise.resolve();
  const write = (): Promise<void> => {
    clearTimeout(timer);
    timer = undefined;
    const entries = waiting.splice(0);
    if (entries.length === 0) return writing;
    writing = writing
      .then(() => store(services, entries))
      .catch((error: unknown) =>
        services.log.error({ err: error }, 'The request log could not be written'),
      );
    return writing;
  };

  server.addHook('onRequest', (request, _reply, done) => {
    if (READERS.test(request.url)) void write().then(() => done());
    else done();
  });
  server.addHook('onError', (request, _reply, error, done) => {
    const credential = presented.get(request);
    if (credential && error instanceof ApiError) credential.error_code = error.code;
    done();
  });
  // Not when the reply ends, which for a stream is hours later or never.
  server.addHook('onSend', (request, reply, _payload, done) => {
    const credential = presented.get(request);
    presented.delete(request);
    if (credential) {
      const operation = request.headers['x-graphql-operation'];
      waiting.push({
        company_uuid: credential.company_uuid,
        credential_uuid: credential.uuid,
        credential_name: credential.name,
        method: request.method,
        path: storableLine(addressToLog(request), MAX_PATH),
        graphql_operation: typeof operation === 'string' ? storableLine(operation, 100) : null,
        status: reply.statusCode,
        error_code: credential.error_code ?? null,
        duration_ms: Math.round(reply.elapsedTime),
        ip_address: request.ip,
        request_id: request.id,
        created_at: now(),
      });
      timer ??= setTimeout(() => void write(), WRITE_AFTER_MS).unref();
    }
    done();
  });
  server.addHook('onClose', write);
}
