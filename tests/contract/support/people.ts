import { plantLeaks } from '../../../api/features/demo/leaks';
import { SYSTEM } from '../../../api/platform/access/actor';
import type { Demo } from '../../harness/demo';
import { addCompany, addUser, rowsOf } from './accounts';
import { dataOf } from './replies';

export function credential(email: string, breach: string, lists = {}) {
  return { type: 'credential', email, breach, date: null, lists };
}

export function leak(demo: Demo, company: string, ...findings) {
  return demo.services.transact(SYSTEM, (scope) => plantLeaks(scope, company, findings));
}

export function addVerifiedDomain(demo: Demo, company: string, domain: string) {
  return rowsOf(
    demo,
    `insert into profile_domains (company_uuid, value, dns_token, verified_at, verified_by)
    values ($1, $2, 'token', now(), 'dns')`,
    [company, domain],
  );
}

/** A company whose verified domain is work.example, and the steps that tests of people take in it. */
export async function workplace(demo: Demo, fields = {}) {
  const { uuid, admin } = await addCompany(demo, { license: 'pro', ...fields });
  await addVerifiedDomain(demo, uuid, 'work.example');
  const addPerson = (name: string, ...emails: string[]) =>
    dataOf(admin.post('/v1/people', { name, emails }));
  return {
    uuid,
    admin,
    addPerson,
    leak: (...findings) => leak(demo, uuid, ...findings),
    risksOf: (person: { uuid: string }, client = admin) =>
      client.read(`/v1/risks?person_uuid=${person.uuid}&sort_by=name`),
    /** Makes the person a VIP, with a login. */
    async promote(person: { uuid: string }) {
      const login = await addUser(demo, uuid, 'standardUser');
      const link = { vip_profile: true, person_uuid: person.uuid };
      const profile = await dataOf(admin.put(`/v1/users/${login.uuid}/vip-profile`, link));
      return { login, vip: login.client, profile: `/v1/vip-profiles/${profile.uuid}` };
    },
  };
}
