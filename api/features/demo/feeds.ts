import type { Scope } from '../../platform/access/scope';
import { storeDemoEntries } from '../feeds/storing/store';
import { demoAdversaries, demoIndicators } from './feed-adversaries';
import { demoIncidents } from './feed-incidents';
import { demoVulnerabilities } from './feed-vulnerabilities';

export async function seedFeeds(scope: Scope): Promise<void> {
  await storeDemoEntries(scope, [
    ...demoVulnerabilities(),
    ...demoAdversaries(),
    ...demoIncidents(),
  ]);
  const indicators = demoIndicators();
  await storeDemoEntries(
    scope,
    indicators.filter(({ malware }) => malware),
    'threatfox',
  );
  await storeDemoEntries(
    scope,
    indicators.filter(({ malware }) => !malware),
    'urlhaus',
  );
}
