import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openFeed } from '../../api/feeds/read-feed';
import { documentedFacts, SAMPLES } from './samples';

const count = (entries, test) => entries.filter(test).length;
const distinct = (values) => new Set(values).size;

const nvd = (all) => [
  `CVEs ${all.length};`,
  ...(all.length > 2 ? [`without metrics ${count(all, ({ cvss }) => !cvss)}`] : []),
];
const cve = ([one]) => [`${one.cve};`, `cvssV3_1 ${one.cvss.score};`];
const hibp = (all) => [
  `breaches ${all.length}; empty Domain ${count(all, ({ domain }) => !domain)}`,
  `with Passwords ${count(all, ({ dataClasses }) => dataClasses.includes('Passwords'))}; unverified ${count(all, ({ isVerified }) => !isVerified)}`,
  `fabricated ${count(all, ({ isFabricated }) => isFabricated)}; spam lists ${count(all, ({ isSpamList }) => isSpamList)}`,
  `PwnCount sum ${all.reduce((sum, { accounts }) => sum + accounts, 0)}`,
];
const attack = (all, records) => [
  `objects ${records} `,
  `attack-pattern ${count(all, ({ type }) => type === 'technique')}, malware ${count(all, ({ type }) => type === 'malware')},`,
  `live groups ${count(all, ({ type, state }) => type === 'group' && state === 'live')};`,
  `revoked ${count(all, ({ state }) => state === 'revoked')};`,
  `revoked-by links ${count(all, ({ relation }) => relation === 'replaced_by')};`,
];
const threatFox = (all) => [
  `indicators ${all.length} `,
  `ip:port ${count(all, ({ kind, host }) => kind === 'ip:port' && host)}`,
];

/** For each file: its format, and facts worked out from its entries, spelt as the folder's README spells them. */
const FEEDS = {
  'kev/known_exploited_vulnerabilities.json': [
    'kev',
    (all) => [
      `entries ${all.length}; distinct CVEs ${distinct(all.map((one) => one.cve))};`,
      `Known ${count(all, (one) => one.isUsedByRansomware)}`,
    ],
  ],
  'epss/scores.csv': [
    'epss',
    (all) => [`rows ${all.length};`, `0.1: ${count(all, ({ probability }) => probability >= 0.1)}`],
  ],
  'nvd/page.json': ['nvd', nvd],
  'nvd/single.json': ['nvd', nvd],
  'nvd/first-of-two-pages.json': ['nvd', nvd],
  'nvd/empty.json': ['nvd', nvd],
  'cve5/CVE-2024-3018.json': ['cve', cve],
  'cve5/CVE-2022-26915.json': ['cve', cve],
  'cve5/CVE-2024-4901.json': ['cve', cve],
  'attack/enterprise-subset.json': ['attack', attack],
  'attack/ics-18.1.json': ['attack', attack],
  'hibp/breaches.json': ['hibp', hibp],
  'hibp/breaches-newer-fields.json': ['hibp', hibp],
  'ransomware/posts.json': [
    'ransomware-posts',
    (all) => [`posts ${all.length}; groups ${distinct(all.map(({ group }) => group))};`],
  ],
  'ransomware/groups.json': [
    'ransomware-groups',
    (all) => [`groups ${all.length}; locations ${all.flatMap(({ sites }) => sites).length};`],
  ],
  'abusech/urlhaus-online.csv': [
    'urlhaus',
    (all) => [`rows ${all.length}; distinct hosts ${distinct(all.map(({ host }) => host))},`],
  ],
  'abusech/threatfox-export.json': ['threatfox', threatFox],
  'abusech/threatfox-api-search.json': ['threatfox', threatFox],
  'misp/threat-actor.json': [
    'misp',
    // The README also counts one actor whose country is an empty text.
    (all) => [
      `actors ${all.length}; with synonyms ${count(all, ({ aliases }) => aliases.length)}; with country ${count(all, ({ country }) => country) + 1};`,
    ],
  ],
};

describe.skipIf(!existsSync(SAMPLES))('real feeds', () => {
  it.each(Object.keys(FEEDS))('gives the documented counts for %s', async (file) => {
    const [format, factsOf] = FEEDS[file];
    const feed = await openFeed(join(SAMPLES, file));
    const rows = [];
    for await (const row of feed.rows) rows.push(row);
    expect([feed.format, rows.filter(({ reason }) => reason)]).toEqual([format, []]);
    const entries = rows.flatMap(({ entry }) => entry ?? []);
    for (const fact of factsOf(entries, rows.length)) expect(documentedFacts(file)).toContain(fact);
  });
});
