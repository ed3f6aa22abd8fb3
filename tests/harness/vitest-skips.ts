import type { Reporter, TestModule } from 'vitest/node';
import { refuseSkips } from './skips';

/** Its input may not be distributed, so it can run only where that folder exists. */
const MAY_SKIP = 'tests/samples/';

function skippedIn(module: TestModule) {
  const tests = [...module.children.allTests('skipped')];
  // A skipped suite that builds its tests from data can be empty.
  const emptySuites = [...module.children.allSuites()].filter(
    (suite) => suite.state() === 'skipped' && suite.children.size === 0,
  );
  return [...tests, ...emptySuites].map(({ fullName }) => `${module.relativeModuleId} ${fullName}`);
}

export default class VitestSkips implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]) {
    const required = modules.filter((module) => !module.relativeModuleId.startsWith(MAY_SKIP));
    if (refuseSkips(required.flatMap(skippedIn))) process.exitCode = 1;
  }
}
