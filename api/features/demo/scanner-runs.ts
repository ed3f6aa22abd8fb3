import type { Scope } from '../../platform/access/scope';
import type { Cast } from './cast';

export function seedScannerRuns(_scope: Scope, _cast: Cast): Promise<void> {
  return Promise.resolve();
}
