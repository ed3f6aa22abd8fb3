import type { Scope } from '../../platform/access/scope';
import { addTerm } from '../search-terms/service';
import type { Cast } from './cast';

export async function seedSurfaceWeb(scope: Scope, { companies }: Cast): Promise<void> {
  const terms = [
    [companies.acme, 'acme.example'],
    [companies.acme, 'Project Anvil'],
    [companies.acme, 'Acme Pay'],
    [companies.globex, 'globex.example'],
  ] as const;
  for (const [company_uuid, label] of terms) {
    await addTerm(scope, { company_uuid, vip_profile_uuid: null, label, channel: 'both' });
  }
}
