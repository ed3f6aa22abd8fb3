import { hasFailed } from '../platform/outbound/failure';
import type { HttpReply } from '../platform/outbound/http';
import type { SourceKey } from '../platform/settings/sources';
import { now } from '../platform/time';

/** One request to a source, fit to be stored and shown to staff. */
export interface RequestNote {
  source: SourceKey;
  target: string;
  /** Null when nothing came back. `body` then says why. */
  status: number | null;
  body: string;
  durationMs: number;
  at: string;
}

const SHOWN_LENGTH = 600;
/** Well past what is shown, so that a secret which straddles the cut is still recognised. */
const READ_BYTES = 4096;
const MASK = '[redacted]';

const SECRETS = [
  /(\b(?:bearer|basic)\s+)[\w.~+/=-]{8,}/gi,
  /((?:key|token|secret|password|authorization)"?\s*[:=]\s*"?)[^\s"&,;<]+/gi,
  /()[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/g,
];

/** Without the source's key, anything that looks like a credential, or an email address. */
export function redacted(text: string, key: string | undefined): string {
  const spellings = key ? [key, encodeURIComponent(key), JSON.stringify(key).slice(1, -1)] : [];
  const keyless = spellings.reduce((rest, spelling) => rest.replaceAll(spelling, MASK), text);
  const masked = SECRETS.reduce((rest, secret) => rest.replace(secret, `$1${MASK}`), keyless);
  const shown = masked.length > SHOWN_LENGTH ? `${masked.slice(0, SHOWN_LENGTH)}…` : masked;
  return shown.toWellFormed().replaceAll('\0', '');
}

/** Waits for a request, and tells `onRequest` how it went. One that is aborted is not told. */
export async function noted(
  request: Promise<HttpReply>,
  about: { source: SourceKey; target: string; key: string | undefined },
  onRequest: ((note: RequestNote) => void) | undefined,
): Promise<HttpReply> {
  const startedAt = performance.now();
  const tell = (status: number | null, body: string): void =>
    onRequest?.({
      source: about.source,
      target: redacted(about.target, about.key),
      status,
      body: redacted(body, about.key),
      durationMs: Math.round(performance.now() - startedAt),
      at: now(),
    });
  try {
    const reply = await request;
    tell(reply.status, reply.body.toString('utf8', 0, READ_BYTES));
    return reply;
  } catch (error) {
    if (hasFailed(error)) tell(null, error.message);
    throw error;
  }
}
