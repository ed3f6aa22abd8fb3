import type { Readable } from 'node:stream';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import type { Context } from '../../context';
import type { paths } from '../../generated/api';
import type { QueryOf } from '../../upstream';
import { refusalIn, upstreamFailure, UpstreamError } from '../../upstream-errors';
import type { ChangePageModel } from './models';

async function* eventsIn(body: Readable): AsyncGenerator<EventSourceMessage> {
  const events: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  const decoder = new TextDecoder();
  for await (const chunk of body as AsyncIterable<Buffer>) {
    parser.feed(decoder.decode(chunk, { stream: true }));
    yield* events.splice(0);
  }
}

async function* pagesIn(context: Context, body: Readable): AsyncGenerator<ChangePageModel> {
  try {
    for await (const { event, data } of eventsIn(body)) {
      if (event === 'end') throw refusalIn(403, JSON.parse(data), false);
      if (event !== 'changes') continue;
      // Each page is a request of its own, as far as loaded rows and the deadline go.
      context.forget();
      context.api.renewDeadline();
      yield JSON.parse(data);
    }
  } catch (error) {
    if (error instanceof UpstreamError) throw error;
    if (error instanceof SyntaxError) throw upstreamFailure('UPSTREAM_MALFORMED');
  }
  // The feed has no end, so the client must hear that it should come back.
  throw upstreamFailure('UPSTREAM_UNAVAILABLE');
}

/** The API's event stream, a page at a time. A refusal is thrown before the first. */
export async function follow(
  context: Context,
  query: QueryOf<paths['/v1/events']['get']>,
): Promise<AsyncGenerator<ChangePageModel>> {
  return pagesIn(context, await context.api.stream('/v1/events', query));
}
