import type { FullResult, Reporter, TestCase } from '@playwright/test/reporter';
import { refuseSkips } from './skips';

export default class PlaywrightSkips implements Reporter {
  private readonly skipped: string[] = [];

  onTestEnd(test: TestCase) {
    if (test.outcome() === 'skipped') this.skipped.push(test.titlePath().join(' ').trim());
  }

  async onEnd({ status }: FullResult) {
    return { status: refuseSkips(this.skipped) ? 'failed' : status } as const;
  }

  printsToStdio() {
    return false;
  }
}
