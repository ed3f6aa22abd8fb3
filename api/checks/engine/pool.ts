import { once, EventEmitter } from 'node:events';
import type { Report } from '../../features/inventory/finds';
import type { Task } from './plan';
import { runCheck, type Outcome, type Surroundings } from './run-check';
import { USUAL_CONCURRENCY } from './tunables';

export type Finished = Outcome & { task: Task };

export function reportsOf(finished: readonly Finished[]): Report[] {
  return finished.flatMap(({ task, finds }) =>
    finds ? [{ subjectUuid: task.assetUuid, checkKey: task.check.key, finds }] : [],
  );
}

/** Runs tasks side by side. Each check has a lane of its own, so a slow one holds up no other. */
export class TaskPool {
  /** By the check's key, since a change of its settings makes it another object. */
  private lanes = new Map<string, Task[]>();
  private readonly running = new Map<string, number>();
  /** Running, or finished and not yet collected. */
  private readonly taken = new Map<string, Task>();
  private finished: Finished[] = [];
  private readonly underWay = new Map<string, AbortController>();
  private readonly events = new EventEmitter();

  constructor(private readonly surroundings: Surroundings) {}

  get isIdle(): boolean {
    return this.taken.size === this.finished.length;
  }

  get hasResults(): boolean {
    return this.finished.length > 0;
  }

  /**
   * Replaces whatever has not started. Active tasks wait for every passive one, since any of those
   * may show that an address is shared.
   */
  assign(tasks: readonly Task[]): void {
    const isLooking = tasks.some(({ check }) => check.mode === 'passive');
    this.lanes = new Map();
    for (const task of tasks.toReversed()) {
      if (this.taken.has(task.key) || (isLooking && task.check.mode === 'active')) continue;
      const lane = this.lanes.get(task.check.key) ?? [];
      lane.push(task);
      this.lanes.set(task.check.key, lane);
    }
    for (const key of this.lanes.keys()) this.fill(key);
  }

  /** Aborts whatever is running that the plan no longer allows, as after a change of scope. */
  keepOnly(tasks: readonly Task[]): void {
    const allowed = new Set(tasks.filter(({ skipBecause }) => !skipBecause).map(({ key }) => key));
    for (const [key, controller] of this.underWay) if (!allowed.has(key)) controller.abort();
  }

  /** Hands over what has finished. The next plan must leave these out. */
  collect(): Finished[] {
    const collected = this.finished;
    this.finished = [];
    for (const { task } of collected) this.taken.delete(task.key);
    return collected;
  }

  /** Resolves when nothing is running, or after the given time. */
  async settle(withinMs: number): Promise<void> {
    if (this.isIdle) return;
    const timer = setTimeout(() => this.events.emit('wake'), withinMs);
    await once(this.events, 'wake');
    clearTimeout(timer);
  }

  private fill(checkKey: string): void {
    const lane = this.lanes.get(checkKey) ?? [];
    const concurrency = lane[0]?.check.concurrency ?? USUAL_CONCURRENCY;
    while ((this.running.get(checkKey) ?? 0) < concurrency && !this.surroundings.signal.aborted) {
      const task = lane.pop();
      if (!task) return;
      this.taken.set(task.key, task);
      if (task.skipBecause)
        this.finished.push({ task, outcome: 'skipped', note: task.skipBecause });
      else void this.run(task);
    }
  }

  private async run(task: Task): Promise<void> {
    const { check, subject, known } = task;
    this.running.set(check.key, (this.running.get(check.key) ?? 0) + 1);
    const own = new AbortController();
    const signal = AbortSignal.any([this.surroundings.signal, own.signal]);
    this.underWay.set(task.key, own);
    try {
      const outcome = await runCheck(check, subject, known, { ...this.surroundings, signal });
      this.finished.push({ task, ...outcome });
    } catch {
      // Only an abort gets here. The task has no outcome, so it is planned again.
      this.taken.delete(task.key);
    }
    this.underWay.delete(task.key);
    this.running.set(check.key, (this.running.get(check.key) ?? 1) - 1);
    this.fill(check.key);
    if (this.isIdle) this.events.emit('wake');
  }
}
