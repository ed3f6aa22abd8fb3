import { z } from 'zod';
import { redacted } from '../../sources/request-notes';
import type { QueuedJob } from './tables';

const thrown = z.object({
  name: z.string().optional(),
  message: z.string(),
  code: z.coerce.string().optional(),
});
/** pg-boss wraps what is no error, such as its own note of a missed deadline. */
const stored = z.union([thrown, z.object({ value: thrown }).transform(({ value }) => value)]);

/** These handle passwords, or a VIP's addresses and search terms, which no pattern could find in a message. */
const PRIVATE_JOBS = /^(leak|dark-web|stealer|people|surface-web|import$|alert|notification)/;
const MISSED_DEADLINE = /^(job failed by timeout|handler execution exceeded)/;
const MASK = '[redacted]';
const SHORTEST_SECRET = 4;

function textsIn(data: unknown): string[] {
  if (typeof data === 'string') return data.length < SHORTEST_SECRET ? [] : [data];
  return typeof data === 'object' && data !== null ? Object.values(data).flatMap(textsIn) : [];
}

/** The database quotes values as it does its own names, which are the only ones worth showing. */
function withoutQuotations(message: string): string {
  const ownName = /(?:constraint|relation|table|column) $/;
  return message.replace(/"[^"]*"|(?<!\w)'[^']*'/g, (quotation, at: number) =>
    ownName.test(message.slice(0, at)) ? quotation : MASK,
  );
}

/** Why a job failed, fit for staff to read. Its data, its stack and the error's details never leave. */
export function causeOf({
  name,
  data,
  output,
}: Pick<QueuedJob, 'name' | 'data' | 'output'>): string {
  const error = stored.safeParse(output).data;
  if (!error) return 'Its worker stopped before it had finished.';
  if (MISSED_DEADLINE.test(error.message))
    return 'It did not finish by its deadline, or its worker was stopped.';
  if (PRIVATE_JOBS.test(name)) {
    const kind = [error.name, error.code].filter((word) => word && /^\w{1,40}$/.test(word));
    return `${kind.join(' ') || 'Error'}. This job handles private data, so the message is only in the worker's log.`;
  }
  const message = textsIn(data)
    .reduce((rest, text) => rest.replaceAll(text, MASK), error.message)
    .slice(0, 4000)
    .replace(/\b([a-z][a-z\d+.-]*:\/\/)(?:\S*@)?([^\s/?#]+)\S*/gi, '$1$2');
  return redacted(withoutQuotations(message), undefined);
}
