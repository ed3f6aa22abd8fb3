import { setTimeout } from 'node:timers/promises';
import { DAY_MS } from '../time';
import { OutboundFailure } from './failure';

export const LONGEST_WAIT_MS = 30_000;
const HOSTS_REMEMBERED = 10_000;

/** The time that a `Retry-After` header names, in seconds or as a date. From now to a day from now. */
export function retryTime(retryAfter: string): number | undefined {
  const until = /^\d+$/.test(retryAfter)
    ? Date.now() + Number(retryAfter) * 1000
    : Date.parse(retryAfter);
  if (Number.isNaN(until)) return undefined;
  return Math.min(Math.max(until, Date.now()), Date.now() + DAY_MS);
}

/** The turns of every process. Neither method fails: this process's own pacing still holds. */
export interface SharedTurns {
  take(host: string, spacingMs: number): Promise<{ waitMs: number; heldMs: number } | undefined>;
  /** Does nothing for a host that no turn was taken at. */
  hold(host: string, ms: number): Promise<void>;
}

function requireShortHold(host: string, heldMs: number): void {
  if (heldMs <= LONGEST_WAIT_MS) return;
  const minutes = Math.ceil(heldMs / 60_000);
  throw new OutboundFailure(
    'throttled',
    `${host} has asked for no more requests in the next ${minutes} min.`,
  );
}

/** Spaces out the requests to each host, for everything in this process together. */
export class Pacing {
  private readonly nextTurn = new Map<string, number>();
  private readonly heldUntil = new Map<string, number>();

  constructor(private readonly shared?: SharedTurns) {}

  /** For an outside service, which limits the installation and not each of its processes. */
  async awaitSharedTurn(host: string, perSecond: number, signal: AbortSignal): Promise<void> {
    const turn = await this.shared?.take(host, 1000 / perSecond);
    if (!turn) return this.awaitTurn(host, perSecond, signal);
    const held = (this.heldUntil.get(host) ?? 0) - Date.now();
    requireShortHold(host, Math.max(held, turn.heldMs));
    const wait = Math.max(held, turn.waitMs);
    if (wait > 0) await setTimeout(wait, undefined, { signal });
  }

  async awaitTurn(host: string, perSecond: number, signal: AbortSignal): Promise<void> {
    const at = Date.now();
    const held = (this.heldUntil.get(host) ?? 0) - at;
    requireShortHold(host, held);
    const turn = Math.max(at, at + held, this.nextTurn.get(host) ?? 0);
    this.remember(this.nextTurn, host, turn + 1000 / perSecond);
    if (turn > at) await setTimeout(turn - at, undefined, { signal });
  }

  hold(host: string, retryAfter: string): void {
    const until = retryTime(retryAfter);
    if (until === undefined) return;
    this.remember(this.heldUntil, host, until);
    void this.shared?.hold(host, until - Date.now());
  }

  private remember(times: Map<string, number>, host: string, time: number): void {
    times.set(host, time);
    if (times.size <= HOSTS_REMEMBERED) return;
    for (const [other, otherTime] of times) if (otherTime < Date.now()) times.delete(other);
  }
}
