import type { AttackEntry, FeedEntry, IndicatorEntry } from '../../feeds/entries';
import { addDays, now } from '../../platform/time';
import { nameKey } from '../feeds/names';

const TECHNIQUES = [
  ['Lure by Invoice', 'initial-access', 'A forged invoice carries the first stage.'],
  [
    'Exposed Gateway',
    'initial-access',
    'An unpatched VPN or mail gateway is exploited from the internet.',
  ],
  ['Script in a Shortcut', 'execution', 'A shortcut file starts a hidden script.'],
  ['Disguised Service', 'persistence', 'A service named like an updater restarts the implant.'],
  [
    'Browser Vault Theft',
    'credential-access',
    'Saved passwords and cookies are copied from the browser.',
  ],
  [
    'Borrowed Admin Share',
    'lateral-movement',
    'Stolen credentials open administrative shares on other machines.',
  ],
  [
    'Upload to Rented Storage',
    'exfiltration',
    'Files are copied to a cloud account that the attacker rents.',
  ],
  ['Encrypt and Extort', 'impact', 'Files are encrypted, and payment is demanded for the key.'],
] as const;

/** Its name, what it is, where it runs, and the places of its techniques. */
const SOFTWARE = [
  [
    'GlassJar Stealer',
    'Copies saved passwords and session cookies, and is sold by the month.',
    ['Windows', 'macOS'],
    [2, 4],
  ],
  [
    'TinDrum Loader',
    'Arrives as an invoice and fetches whatever its customer has paid for.',
    ['Windows'],
    [0, 2, 3],
  ],
  [
    'Barnacle Bot',
    'Enrols unpatched routers and gateways in a botnet.',
    ['Linux', 'Network Devices'],
    [1, 3],
  ],
  [
    'FrostLatch',
    'Ransomware that encrypts servers and their backups.',
    ['Windows', 'Linux'],
    [5, 7],
  ],
  ['QuietQuill', 'A back door that hides in mail servers for months.', ['Linux'], [3, 6]],
  [
    'RelayKit',
    "An administrators' remote-control tool that intruders also use.",
    ['Windows'],
    [5, 6],
  ],
] as const;

/** Countries are uninhabited places, so that the demo accuses nobody. */
const GROUPS = [
  [
    'Velvet Heron',
    'HERON-12',
    'AQ',
    'Spies on manufacturers and their suppliers.',
    ['Manufacturing', 'Defence', 'Energy'],
    [4, 5],
    [1, 3, 5, 6],
  ],
  [
    'Cinder Lynx',
    'CinderLock',
    'BV',
    'Runs a ransomware service, and names those who do not pay.',
    ['Manufacturing', 'Healthcare', 'Retail'],
    [1, 3, 5],
    [0, 1, 5, 6, 7],
  ],
  [
    'Amber Magpie',
    'MAGPIE-3',
    'AQ',
    'Steals passwords and sells access to others.',
    ['Retail', 'Finance'],
    [0, 1],
    [0, 2, 4],
  ],
  [
    'Hollow Otter',
    'OtterLeaks',
    'HM',
    'Steals files through transfer servers, and extorts without encrypting.',
    ['Finance', 'Manufacturing', 'Logistics'],
    [2, 5],
    [1, 6],
  ],
] as const;

function attackObject(
  type: AttackEntry['type'],
  name: string,
  more: Partial<AttackEntry>,
): AttackEntry {
  return {
    type,
    stixId: `demo--${nameKey(name)}`,
    attackId: null,
    name,
    aliases: [],
    description: '',
    platforms: [],
    tactics: [],
    state: 'live',
    modifiedAt: null,
    ...more,
  };
}

function uses(user: AttackEntry, all: AttackEntry[], places: readonly number[]): FeedEntry[] {
  return all
    .filter((_, place) => places.includes(place))
    .map(({ stixId }) => ({
      type: 'relation',
      relation: 'uses',
      fromStixId: user.stixId,
      toStixId: stixId,
    }));
}

export function demoAdversaries(): FeedEntry[] {
  const techniques = TECHNIQUES.map(([name, tactic, description], index) =>
    attackObject('technique', name, {
      attackId: `T990${index}`,
      tactics: [tactic],
      description,
      platforms: ['Windows', 'Linux'],
    }),
  );
  const entries: FeedEntry[] = [...techniques];
  const software = SOFTWARE.map(([name, description, platforms, places], index) => {
    const family = attackObject(name === 'RelayKit' ? 'tool' : 'malware', name, {
      attackId: `S990${index}`,
      description,
      platforms: [...platforms],
    });
    entries.push(family, ...uses(family, techniques, places));
    return family;
  });
  for (const [
    index,
    [name, alias, country, description, sectors, tools, methods],
  ] of GROUPS.entries()) {
    const group = attackObject('group', name, {
      attackId: `G990${index}`,
      aliases: [alias],
      description,
    });
    entries.push(group, ...uses(group, software, tools), ...uses(group, techniques, methods), {
      type: 'actor',
      uuid: `demo-${index}`,
      name: alias,
      aliases: [`Cluster ${9900 + index}`],
      description,
      country,
      sectors: [...sectors],
      links: [`https://research.example/groups/${nameKey(name)}`],
    });
  }
  return entries;
}

/** Those that name their malware are in ThreatFox's manner, and those with a tag in URLhaus's. */
export function demoIndicators(): IndicatorEntry[] {
  const families = [0, 1, 0, 2, 1, 0, 3, 2, 0, 1, 5].map((place) => SOFTWARE[place]?.[0] ?? '');
  return Array.from({ length: 72 }, (_, index) => {
    const malware = families[index % families.length] ?? '';
    const host = `${nameKey(malware).slice(0, 5)}-cdn${index}.example`;
    const forms = [
      {
        kind: 'url',
        value: `http://${host}/update/setup${index}.bin`,
        threat: 'malware_download',
        malware: null,
      },
      { kind: 'ip:port', value: `198.51.100.${180 + index}:8443`, threat: 'botnet_cc' },
      { kind: 'domain', value: host, threat: 'botnet_cc' },
      { kind: 'sha256_hash', value: `de30${index}`.padEnd(64, '0'), threat: 'payload' },
    ];
    const firstSeenAt = addDays(now(), -((index ** 2 % 97) * 0.3 + 0.05));
    return {
      type: 'indicator',
      id: `demo ${index}`,
      kind: '',
      value: '',
      threat: '',
      host: null,
      malware,
      tags: [nameKey(malware)],
      firstSeenAt,
      ...forms[index % forms.length],
    };
  });
}
