import type { Scope } from '../../platform/access/scope';
import { addTerm } from '../search-terms/service';
import { VIP_ADDRESSES, type Cast } from './cast';

export async function seedPeople(scope: Scope, { companies, vipPerson }: Cast): Promise<void> {
  const own = { company_uuid: companies.acme, person_uuid: vipPerson };
  const profile = await scope.db
    .insertInto('vip_profiles')
    .values(own)
    .returning('uuid')
    .executeTakeFirstOrThrow();
  await scope.db
    .insertInto('emails')
    .values(Object.values(VIP_ADDRESSES).map((address) => ({ ...own, address })))
    .execute();
  await addTerm(scope, {
    company_uuid: companies.acme,
    vip_profile_uuid: profile.uuid,
    label: 'Acme Executive',
    channel: 'dark_web',
  });
}
