import { setTimeout } from 'node:timers/promises';
import { OutboundFailure } from './failure';

const LONGEST_WAIT_MS = 30_000;
const HOSTS_REMEMBERED = 10_000;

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

  /** Obeys a `Retry-After` header: seconds, or a date. */
  hold(host: string, retryAfter: string): void {
    const until = /^\d+$/.test(retryAfter)
      ? Date.now() + Number(retryAfter) * 1000
      : Date.parse(retryAfter);
    const tomorrow = Date.now() + 86_400_000;
    if (!Number.isNaN(until)) this.remember(this.heldUntil, host, Math.min(until, tomorrow));
  }

  private remember(times: Map<string, number>, host: string, time: number): void {
    times.set(host, time);
    if (times.size <= HOSTS_REMEMBERED) return;
    for (const [other, otherTime] of times) if (otherTime < Date.now()) times.delete(other);
  }
}
