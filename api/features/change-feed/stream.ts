import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { Actor } from '../../platform/access/actor';
import { ApiError } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { readChanges } from './reading';
import { changePage, type ChangePage, type ChangeQuery } from './schemas';
import { settleChanges } from './settling';
import { watcherOf, type Follower } from './watcher';

/** Keeps proxies from closing a quiet stream, and is when an expiry is noticed. */
const HEARTBEAT_MS = 15_000;
const MAX_STREAMS = 20;

/** A wake-up that comes while the stream is busy is kept for its next wait. */
class Alarm {
  isOver = false;
  private isRung = false;
  private ring: (() => void) | undefined;

  wake = (): void => {
    this.isRung = true;
    this.ring?.();
  };

  end = (): void => {
    this.isOver = true;
    this.wake();
  };

  async wait(): Promise<void> {
    if (!this.isRung) {
      const timer = setTimeout(this.wake, HEARTBEAT_MS);
      await new Promise<void>((resolve) => (this.ring = resolve));
      clearTimeout(timer);
    }
    this.isRung = false;
  }
}

function changesEvent(page: ChangePage): string {
  return `event: changes\nid: ${page.meta.next_cursor}\ndata: ${JSON.stringify(changePage.parse(page))}\n\n`;
}

/**
 * Answers with the change feed as server-sent events. The first is sent at once, even if empty. The
 * caller is identified again before every read, so nothing is sent after access has ended.
 */
export async function streamChanges(
  services: Services,
  reply: FastifyReply,
  actor: Actor,
  query: ChangeQuery,
): Promise<FastifyReply> {
  const watcher = watcherOf(services);
  const callerUuid = actor.credential?.uuid ?? actor.userUuid ?? '';
  const elsewhere = await watcher.counts.elsewhere(callerUuid);
  const here = [...watcher.followers].filter((other) => other.callerUuid === callerUuid).length;
  if (here + elsewhere >= MAX_STREAMS) {
    const message = `At most ${MAX_STREAMS} streams may be open at once. Close one first.`;
    throw new ApiError(429, 'TOO_MANY_STREAMS', message, {}, { limit: MAX_STREAMS });
  }
  const alarm = new Alarm();
  const follower: Follower = { callerUuid, companies: null, wake: alarm.wake, end: alarm.end };
  const leave = (): void => {
    watcher.followers.delete(follower);
    alarm.end();
  };
  watcher.add(follower);
  if (reply.raw.destroyed) leave();
  reply.raw.once('close', leave);

  async function read(after: string): Promise<ChangePage> {
    const page = await readChanges(services, reply.request, { ...query, after });
    follower.companies = page.companies;
    return page;
  }

  await settleChanges(services.database.owner);
  let page = await read(query.after ?? 'now');

  async function* events(): AsyncGenerator<string> {
    yield changesEvent(page);
    try {
      for (;;) {
        if (!page.meta.has_more) await alarm.wait();
        if (alarm.isOver) return;
        page = await read(page.meta.next_cursor);
        yield page.data.length > 0 ? changesEvent(page) : ':\n\n';
      }
    } catch (error) {
      // After any other failure the stream just closes, and its client resumes.
      if (!(error instanceof ApiError))
        return reply.log.warn({ err: error }, 'An event stream failed');
      yield `event: end\ndata: ${JSON.stringify({ code: error.code, message: error.message })}\n\n`;
    }
  }

  // A slow client holds the reading back, and so takes no memory.
  return reply
    .headers({ 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' })
    .send(Readable.from(events(), { highWaterMark: 1 }));
}
