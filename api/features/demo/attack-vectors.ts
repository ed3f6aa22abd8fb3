import type { Scope } from '../../platform/access/scope';
import type { Cast } from './cast';

export async function seedAttackVectors(_scope: Scope, _cast: Cast): Promise<void> {}
