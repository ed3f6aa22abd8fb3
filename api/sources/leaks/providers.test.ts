import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { startLeakProviders, type LeakProviders } from '../../../tests/lab/leak-providers';
import { openOutbound } from '../../platform/outbound/outbound';
import { readSettings } from '../../platform/settings/settings';
import { dehashed } from './dehashed';
import { hibp } from './hibp';
import { intelx } from './intelx';
import { KeyRefused, NotSearchable } from './provider';

const PASSWORD = 'invented-Pa55';
const OWN = { type: 'domain', value: 'own.example' } as const;

let lab: LeakProviders;
beforeEach(async () => {
  lab = await startLeakProviders();
  lab.held.hibp = {
    'ann@own.example': ['ShopFront', 'OldForum'],
    'ann@home.example': ['OldForum'],
  };
  lab.held.dehashed = [
    { email: ['ann@own.example'], password: [PASSWORD], database_name: 'shopfront.com' },
  ];
  lab.held.intelx = [
    { systemid: 'a', bucket: 'pastes', name: 'List', content: `ann@own.example:${PASSWORD}` },
  ];
});
afterEach(() => lab.stop());

async function search(provider, target = OWN, { variables = {}, ...changes } = {}) {
  const settings = readSettings({ OFFLINE: '1', ...lab.variables, ...variables });
  const [found, notes] = [[], []];
  const access = {
    settings,
    outbound: openOutbound(settings),
    requestsAMinute: 60_000,
    onRequest: (note) => notes.push(note),
    ...changes,
  };
  try {
    for await (const page of provider.search(access, target)) found.push(...page);
    return { found, notes };
  } catch (failure) {
    return { found, notes, failure };
  }
}

describe.each([hibp, dehashed, intelx])('$name', (provider) => {
  it('finds nothing, and does not fail, on an empty reply', async () => {
    const { found, failure } = await search(provider, { ...OWN, value: 'clean.example' });
    expect({ found, failure }).toEqual({ found: [], failure: undefined });
  });

  it('names the key on a 401', async () => {
    const variables = { [`${provider.key.toUpperCase()}_KEY`]: 'wrong' };
    const { failure } = await search(provider, OWN, { variables });
    expect(failure).toBeInstanceOf(KeyRefused);
    expect(failure.message).toMatch(/status 401\. Check the key/);
  });

  it('obeys a short Retry-After, and gives up on a long one', async () => {
    lab.faults.set(provider.key, 'throttled_once');
    expect((await search(provider)).found).not.toEqual([]);
    expect(lab.requests[1].at - lab.requests[0].at).toBeGreaterThan(900);
    lab.faults.set(provider.key, 'throttled');
    lab.requests.length = 0;
    expect((await search(provider)).failure).toMatchObject({ kind: 'throttled' });
    expect(lab.requests).toHaveLength(1);
  });

  it('fails on a web page with status 200', async () => {
    lab.faults.set(provider.key, 'html');
    expect((await search(provider)).failure.message).toMatch(/a web page instead of data/);
  });

  it('tells the request log neither what was asked nor what came back', async () => {
    const { notes } = await search(provider);
    expect(notes[0]).toMatchObject({ source: provider.key, status: 200 });
    expect(notes.map(({ body }) => body).join('')).toBe('');
    expect(JSON.stringify(notes)).not.toMatch(/own\.example|invented/);
  });
});

describe('Have I Been Pwned', () => {
  it('reads the whole of a domain, which has no pages, and one address', async () => {
    for (let index = 0; index < 3000; index += 1)
      lab.held.hibp[`user${index}@own.example`] = ['OldForum'];
    const { found } = await search(hibp);
    expect(found).toHaveLength(3002);
    expect(found[0]).toMatchObject({ email: 'ann@own.example', breach: 'ShopFront' });
    expect(
      (await search(hibp, { type: 'address', value: 'ann@home.example' })).found,
    ).toMatchObject([
      { email: 'ann@home.example', breach: 'OldForum', date: '2021-03-04T00:00:00.000Z' },
    ]);
    expect(lab.requests).toHaveLength(2);
  });

  it('says so when a domain is not in its dashboard', async () => {
    const { failure } = await search(hibp, { ...OWN, value: 'unlisted.example' });
    expect(failure.message).toMatch(/must be verified in the Have I Been Pwned dashboard/);
  });
});

describe('DeHashed', () => {
  const recordsOf = (length: number) =>
    Array.from({ length }, (_, index) => ({ email: [`u${index}@own.example`] }));

  it('reads every page', async () => {
    lab.held.dehashed.push(...recordsOf(10_000));
    const { found, failure } = await search(dehashed);
    expect([found.length, failure]).toEqual([10_001, undefined]);
    expect(found[0]).toMatchObject({ breach: 'shopfront.com', lists: { passwords: [PASSWORD] } });
    expect(lab.requests.map(({ body }) => JSON.parse(body).page)).toEqual([1, 2, 3]);
  });

  it('keeps what it got, and says so, where paging ends', async () => {
    lab.held.dehashed = recordsOf(50_001);
    const { found, failure } = await search(dehashed);
    expect([found.length, failure.kind]).toEqual([50_000, 'too_large']);
  });
});

describe('Intelligence X', () => {
  it('polls for every record, and tells stealer logs from other results', async () => {
    const passwords = `SOFT: Chrome\r\nURL: https://vpn.own.example/\r\nUSER: ann\r\nPASS: a b:c\r\n\r\nURL: https://other.example\r\nUsername: x\r\nPassword: y`;
    lab.held.intelx.push(
      {
        systemid: 'b',
        bucket: 'leaks.logs',
        name: 'PC.rar/Passwords.txt',
        content: passwords,
        files: ['PC.rar/Cookies.txt'],
      },
      {
        systemid: 'c',
        bucket: 'leaks.logs',
        name: 'PC.rar/History.txt',
        content: 'https://own.example/',
      },
      { systemid: 'd', bucket: 'whois', name: 'own.example', content: 'own.example' },
      {
        systemid: 'e',
        bucket: 'darknet.tor',
        name: 'http://a.example.onion/',
        content: 'own.example',
      },
    );
    const { found } = await search(intelx);
    expect(found.map(({ id, type }) => `${id} ${type}`)).toEqual([
      'a match',
      'b stealer_log',
      'c match',
      'e match',
    ]);
    expect(found[0].filing).toMatchObject({ bucket: 'pastes', xscore: 64, access_level: 'Public' });
    expect(found[1]).toMatchObject({
      files: ['PC.rar/Cookies.txt'],
      logins: [
        { url: 'https://vpn.own.example/', login: 'ann', password: 'a b:c', application: 'Chrome' },
        { login: 'x', password: 'y', application: '' },
      ],
    });
    expect(found[3].url).toBe('http://a.example.onion/');
  });

  it('reads no item twice, and leaves those over the limit for later', async () => {
    for (const systemid of ['b', 'c']) lab.held.intelx.push({ ...lab.held.intelx[0], systemid });
    const { found, failure } = await search(intelx, OWN, {
      items: { max: 1, isKnown: (id) => id === 'a' },
    });
    expect([found.map(({ id }) => id), failure.kind]).toEqual([['b'], 'too_large']);
    expect(lab.requests.filter(({ path }) => path.startsWith('/file/read'))).toHaveLength(1);
  });

  it('says that it cannot look for ordinary words', async () => {
    const { failure } = await search(intelx, { type: 'term', value: 'project anvil' });
    expect(failure).toBeInstanceOf(NotSearchable);
  });
});
