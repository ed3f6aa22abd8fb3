import { widen, type Scope } from '../../platform/access/scope';
import { addDays, now } from '../../platform/time';
import { addEmail } from '../people/addresses';
import { createPerson, updatePerson } from '../people/service';
import { addMessage } from '../vip-profiles/messages';
import { createProfile } from '../vip-profiles/service';
import { addSetting } from '../vip-profiles/settings';
import { VIP_ADDRESSES, type Cast } from './cast';
import { plantLeaks } from './leaks';

type Listed = [name: string, department: string, ...addresses: string[]];

const FINANCE_DIRECTOR: Listed = [
  'Acme Finance Director',
  'Management',
  'finance.director@acme.example',
  'director@family-mail.example',
];

// The leaks name a few more addresses, whose people auto-scope adds.
const ACME: Listed[] = [
  ['Acme Finance Lead', 'Finance', 'finance.lead@acme.example'],
  ['Acme IT Support', 'IT Support', 'it.support@acme.example'],
  ['Acme Sales Manager', 'Sales', 'sales.manager@acme.example', 'sales.trips@home-mail.example'],
  ['Acme Engineer', 'Engineering', 'engineer@acme.example'],
  ['Acme Counsel', 'Legal', 'counsel@acme.example'],
  ['Acme Campaign Lead', 'Marketing', 'campaigns@acme.example', 'acme.campaigns@studio.example'],
  ['Contract Tester', 'Quality Assurance', 'tester@agency.example'],
  ['Outside Auditor', 'Finance', 'auditor@audit-firm.example'],
];

const GLOBEX: Listed[] = [
  ['Globex Operations Lead', 'Operations', 'operations@globex.example'],
  ['Globex Counsel', 'Legal', 'legal@globex.example'],
];

function addPerson(
  scope: Scope,
  companyUuid: string,
  [name, department, ...emails]: Listed,
): Promise<string> {
  return createPerson(scope, { company_uuid: companyUuid, name, department, emails });
}

async function seedMessages(system: Scope, cast: Cast, profileUuid: string): Promise<void> {
  const vip = await system.db
    .selectFrom('users')
    .select('uuid')
    .where('person_uuid', '=', cast.vipPerson)
    .executeTakeFirstOrThrow();
  const lines = [
    [
      cast.staff,
      6,
      'Welcome. Add any personal address under Settings: what we find there is shown to you alone.',
    ],
    [vip.uuid, 5, 'Added one. Should I worry about the profile that uses my name?'],
    [
      cast.staff,
      4,
      'It has asked nobody for money yet. We have reported it, and will tell you when it is gone.',
    ],
  ] as const;
  for (const [userUuid, age, text] of lines) {
    const scope = await widen(system, { userUuid });
    await addMessage({ ...scope, happensAt: addDays(now(), -age) }, profileUuid, text);
  }
  await widen(system, {});
}

export async function seedPeople(scope: Scope, cast: Cast): Promise<void> {
  const { companies, vipPerson } = cast;
  for (const person of ACME) await addPerson(scope, companies.acme, person);
  for (const person of GLOBEX) await addPerson(scope, companies.globex, person);
  await createProfile(scope, await addPerson(scope, companies.acme, FINANCE_DIRECTOR));

  await updatePerson(scope, vipPerson, { department: 'Management' });
  for (const address of Object.values(VIP_ADDRESSES)) await addEmail(scope, vipPerson, address);
  const profile = await createProfile(scope, vipPerson);
  const settings = [
    ['dark_web_terms', 'Acme Executive'],
    ['surface_web_terms', 'Rose Cottage Exampleton'],
    ['social_media', 'https://social.example/the-real-acme-executive'],
    ['notes', 'Travels most weeks. Call the office before anything urgent.'],
  ] as const;
  for (const [type, value] of settings) await addSetting(scope, profile, { type, value });
  await seedMessages(scope, cast, profile);
}

/** Leaks that several people share, so that the graph has something to join, and some with a place. */
export async function seedPeopleLeaks(scope: Scope, { companies }: Cast): Promise<void> {
  const leaks: [address: string, breach: string, age: number, ...ipAddresses: string[]][] = [
    ['sales.trips@home-mail.example', 'Skyway Travel', 45],
    ['acme.campaigns@studio.example', 'Makers Forum', 640],
    ['tester@agency.example', 'Makers Forum', 640],
    ['finance.director@acme.example', 'Skyway Travel', 45, '198.51.100.20'],
    ['director@family-mail.example', 'Parcel Lane', 210],
    [VIP_ADDRESSES.personal, 'Garden Club', 90, '192.0.2.10', '2001:db8:77::5'],
  ];
  await plantLeaks(
    scope,
    companies.acme,
    leaks.map(([email, breach, age, ...addresses]) => ({
      type: 'credential',
      email,
      breach,
      date: addDays(now(), -age),
      lists: { ip_addresses: addresses },
    })),
  );
}
