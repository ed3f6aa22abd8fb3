import type { Scope } from '../../platform/access/scope';
import type { Cast } from './cast';

export async function seedFeeds(_scope: Scope, _cast: Cast): Promise<void> {}
