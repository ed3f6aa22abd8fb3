import { CACHES } from './caches';
import { DATABASES } from './databases';
import { FILE_SHARING } from './file-sharing';
import { INTERNALS } from './internals';
import { MANAGEMENT } from './management';
import { REMOTE_ACCESS } from './remote-access';
import type { RiskyService } from './risky-service';

export const RISKY_SERVICES: readonly RiskyService[] = [
  ...DATABASES,
  ...CACHES,
  ...REMOTE_ACCESS,
  ...FILE_SHARING,
  ...MANAGEMENT,
  ...INTERNALS,
];
