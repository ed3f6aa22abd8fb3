import type { Scope } from '../../platform/access/scope';
import type { Cast } from './cast';

export async function seedLeaks(_scope: Scope, _cast: Cast): Promise<void> {}
