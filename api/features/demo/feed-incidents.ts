import type { FeedEntry } from '../../feeds/entries';
import { addDays, now } from '../../platform/time';
import { nameKey } from '../feeds/names';

const LOGINS = ['Email addresses', 'Passwords'];
const CUSTOMERS = ['Email addresses', 'Names', 'Phone numbers', 'Physical addresses'];

const BREACHES = [
  [
    'Bramble Basket',
    'The online store Bramble Basket lost its customer list.',
    'It was copied from an open Amazon Web Services bucket.',
    1_840_000,
    [...CUSTOMERS, 'Purchases'],
    3,
  ],
  [
    'Ironvale Tools',
    'The manufacturer Ironvale Tools had its dealer portal breached.',
    'Passwords were stored as unsalted hashes.',
    92_400,
    [...LOGINS, 'Names', 'Job titles'],
    11,
  ],
  [
    'Pixel Parlour',
    'The gaming forum Pixel Parlour was breached.',
    'A backup of its PostgreSQL database was left on its web server.',
    5_310_000,
    [...LOGINS, 'Usernames', 'IP addresses'],
    24,
  ],
  [
    'Wayfinch',
    'The travel site Wayfinch lost its booking records.',
    'They were offered for sale a month later.',
    730_000,
    [...CUSTOMERS, 'Dates of birth'],
    47,
  ],
  [
    'Meadowgate Clinics',
    'The healthcare provider Meadowgate Clinics was breached.',
    'The intruder signed in to a Microsoft 365 mailbox.',
    58_000,
    [...CUSTOMERS, 'Dates of birth'],
    66,
  ],
  [
    'Copperleaf Pay',
    'The payment provider Copperleaf Pay lost its merchant accounts.',
    'No card numbers were included.',
    214_000,
    [...LOGINS, 'Names'],
    72,
  ],
  [
    'Thimble and Thread',
    'The clothing retailer Thimble and Thread was breached.',
    'A script on its checkout page copied what was typed.',
    406_000,
    [...CUSTOMERS, 'Purchases'],
    128,
  ],
  [
    'Larkspur Learning',
    'The learning platform Larkspur Learning was breached.',
    'The data came from a forgotten test server.',
    2_970_000,
    [...LOGINS, 'Names', 'Usernames'],
    190,
  ],
  [
    'Signalmoor',
    'The broadband provider Signalmoor lost its subscriber list.',
    'The company has not confirmed it.',
    1_120_000,
    CUSTOMERS,
    251,
  ],
  [
    'Stackwright',
    'The software company Stackwright was breached.',
    'A token had been left in a public repository.',
    340_000,
    [...LOGINS, 'Usernames'],
    309,
  ],
] as const;

const TRADES = [
  ['Castings', 'Manufacturing'],
  ['Freight', 'Logistics'],
  ['Dental Group', 'Healthcare'],
  ['Outfitters', 'Retail'],
  ['Mutual', 'Finance'],
] as const;
const PLACES = [
  'Alderwick',
  'Brindlemere',
  'Corriefold',
  'Dunharrowby',
  'Elmsworthy',
  'Fennimoor',
  'Gorsebrook',
];
const GANGS = ['cinderlock', 'otterleaks', 'cinderlock', 'palecrow', 'cinderlock', 'otterleaks'];

function demoLeakPosts(): FeedEntry[] {
  const victims = PLACES.flatMap((place) =>
    TRADES.map(([trade, sector]) => ({ victim: `${place} ${trade}`, sector })),
  );
  return victims.map(({ victim, sector }, index) => {
    const group = GANGS[index % GANGS.length] ?? '';
    return {
      type: 'leak_post',
      victim,
      group,
      sector,
      domain: `${nameKey(victim)}.example`,
      country: ['GB', 'US', 'DE', 'FR'][index % 4],
      description: `We hold ${40 + index * 13} GB of contracts and staff files. Samples are at http://${group}-leaks.example/${index}`,
      discoveredAt: addDays(now(), -(0.3 + ((index * 8) % victims.length) ** 1.64)),
    };
  });
}

export function demoIncidents(): FeedEntry[] {
  const breaches = BREACHES.map(([title, who, how, accounts, dataClasses, daysAgo]): FeedEntry => ({
    type: 'breach',
    key: `demo-${nameKey(title)}`,
    title,
    domain: `${nameKey(title)}.example`,
    description: `${who} ${how}`,
    accounts,
    dataClasses: [...dataClasses],
    isVerified: title !== 'Signalmoor',
    isFabricated: false,
    isSpamList: false,
    isStealerLog: false,
    breachedAt: addDays(now(), -daysAgo - 35),
    addedAt: addDays(now(), -daysAgo),
  }));
  const gangs = [...new Set(GANGS)].map((name): FeedEntry => ({
    type: 'leak_group',
    name,
    description: 'Publishes the files of those who do not pay.',
    sites: [`${name}-leaks.example`],
  }));
  return [...breaches, ...gangs, ...demoLeakPosts()];
}
