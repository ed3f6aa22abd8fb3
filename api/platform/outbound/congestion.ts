const SMALLEST = 8;
const FIRST = 64;
const LARGEST = 512;
/** A few questions always go unanswered, as some domains' own servers are dead. */
const BEARABLE_LOSS = 0.1;

/**
 * How many questions to keep in flight. After each window's worth of outcomes it halves if too many
 * were lost, and otherwise grows: twofold until the first loss, and by an eighth from then on.
 */
export class CongestionWindow {
  size = FIRST;
  private outcomes = 0;
  private losses = 0;
  private hasShrunk = false;

  record(outcome: 'answered' | 'lost'): void {
    this.outcomes += 1;
    if (outcome === 'lost') this.losses += 1;
    if (this.outcomes < this.size) return;
    const isCongested = this.losses > this.outcomes * BEARABLE_LOSS;
    this.hasShrunk ||= isCongested;
    const growth = this.hasShrunk ? 1.125 : 2;
    const wanted = Math.ceil(this.size * (isCongested ? 0.5 : growth));
    this.size = Math.min(LARGEST, Math.max(SMALLEST, wanted));
    this.outcomes = this.losses = 0;
  }
}
