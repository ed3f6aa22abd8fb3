import { setTimeout } from 'node:timers/promises';
import { OutboundFailure } from './failure';

const LONGEST_WAIT_MS = 30_000;
const HOSTS_REMEMBERED = 10_000;

/** The time that a `Retry-After` header names, in seconds or as a date. From now to a day from now. */
export function retryTime(retryAfter: string): number | undefined {
  const until = /^\d+$/.test(retryAfter)
    ? Date.now() + Number(retryAfter) * 1000
    : Date.parse(retryAfter);
  if (Number.isNaN(until)) return undefined;
  return Math.min(Math.max(until, Date.now()), Date.now() + 86_400_000);
}

/** Spaces out the requests to each host, for everything in this process together. */
export class Pacing {
  private readonly nextTurn = new Map<string, number>();
  private readonly heldUntil = new Map<string, number>();

  async awaitTurn(host: string, perSecond: number, signal: AbortSignal): Promise<void> {
    const at = Date.now();
    const held = (this.heldUntil.get(host) ?? 0) - at;
    if (held > LONGEST_WAIT_MS) {
      const minutes = Math.ceil(held / 60_000);
      throw new OutboundFailure(
        'throttled',
        `${host} has asked for no more requests in the next ${minutes} min.`,
      );
    }
    const turn = Math.max(at, at + held, this.nextTurn.get(host) ?? 0);
    this.remember(this.nextTurn, host, turn + 1000 / perSecond);
    if (turn > at) await setTimeout(turn - at, undefined, { signal });
  }

  hold(host: string, retryAfter: string): void {
    const until = retryTime(retryAfter);
    if (until !== undefined) this.remember(this.heldUntil, host, until);
  }

  private remember(times: Map<string, number>, host: string, time: number): void {
    times.set(host, time);
    if (times.size <= HOSTS_REMEMBERED) return;
    for (const [other, otherTime] of times) if (otherTime < Date.now()) times.delete(other);
  }
}
