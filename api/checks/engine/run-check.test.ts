import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { startLab, type Lab } from '../../../tests/lab/lab';
import { ScopeRules } from '../../features/inventory/rules';
import { indexProviders } from '../../features/sources/providers';
import { OutboundFailure } from '../../platform/outbound/failure';
import { openOutbound } from '../../platform/outbound/outbound';
import { readSettings } from '../../platform/settings/settings';
import { addressFound, nameFound } from './discoveries';
import { MAX_FOUND, runCheck } from './run-check';

let lab: Lab;
beforeAll(async () => void (lab = await startLab()));
afterEach(() => lab.dns.mend());
afterAll(() => lab?.stop());

const names = (values: string[], relation = 'word_list') =>
  values.flatMap((value) => nameFound(value, { relation, claim: 'theirs', evidence: 'Tested.' }));

async function outcomeOf(run, { known = [], filters = [], rejected = [], ...declared } = {}) {
  const settings = readSettings(lab.variables);
  const domains = [lab.domain, lab.wildcard.domain, lab.shapedWildcard.domain].map((value) => ({
    value,
    isVerified: true,
  }));
  const shared = [{ cidr: `${lab.addresses.cloudflare}/32`, provider: 'Edge', isShared: true }];
  const rules = new ScopeRules({
    domains,
    ranges: [],
    filters,
    rejected,
    providers: indexProviders([shared, []]),
  });
  const check = {
    key: 'tested',
    mode: 'passive',
    produces: ['domain', 'sub_domain', 'ip_address'],
    run,
    ...declared,
  };
  const faults = [];
  const outcome = await runCheck(check, { value: lab.domain }, known, {
    outbound: openOutbound(settings),
    settings,
    rules: () => rules,
    signal: new AbortController().signal,
    onFault: (error) => faults.push(error),
  });
  const claims = Object.fromEntries(
    outcome.finds?.found.map(({ value, claim }) => [value, claim]) ?? [],
  );
  return { ...outcome, claims, faults };
}

describe('names', () => {
  const under = (domain: string, labels: string[]) => labels.map((label) => `${label}.${domain}`);

  it('keeps those that resolve, once each', async () => {
    const { www, retired } = lab.names;
    const { outcome, finds } = await outcomeOf(async () => ({
      found: names([www, www.toUpperCase(), retired]),
    }));
    expect(outcome).toBe('complete');
    expect(finds.found.map(({ value }) => value)).toEqual([www]);
    expect([...finds.disproved]).toEqual([retired]);
  });

  it.each([
    ['wildcard', ['portal']],
    ['shapedWildcard', ['mail', 'vpn2']],
  ])('takes no guess that a %s answers', async (kind, real) => {
    const { domain } = lab[kind];
    const guesses = under(domain, [
      'a',
      'www',
      'intranet',
      'conference',
      'web1',
      'dev-api',
      'x.y',
      ...real,
    ]);
    const { claims } = await outcomeOf(async () => ({ found: names(guesses) }));
    expect(Object.keys(claims)).toEqual(under(domain, real));
  });

  it("holds a www that leads to the domain's own site for approval, wildcard or not", async () => {
    const site = `site.${lab.domain}`;
    await lab.dns.add(site, 'A', lab.addresses.spare);
    await lab.dns.add(`*.${site}`, 'CNAME', site);
    const { claims } = await outcomeOf(async () => ({ found: names(under(site, ['www', 'vpn'])) }));
    expect(claims).toEqual({ [`www.${site}`]: 'unproven' });
  });

  it('marks a logged name that only a wildcard answers as unproven', async () => {
    const { staleUnderWildcard: stale, realUnderWildcard: real } = lab.names;
    const { claims } = await outcomeOf(async () => ({
      found: names([stale, real], 'certificate_log'),
    }));
    expect(claims).toEqual({ [stale]: 'unproven', [real]: 'theirs' });
  });

  it('keeps a name of theirs that its source has stopped listing for as long as it resolves', async () => {
    const { www, retired } = lab.names;
    const { claims, finds } = await outcomeOf(async () => ({}), {
      known: names([www, retired, lab.names.sister], 'certificate_log').map((name) => ({
        ...name,
        isTheirs: name.value !== lab.names.sister,
      })),
    });
    expect([Object.keys(claims), [...finds.disproved]]).toEqual([[www], [retired]]);
  });

  it('is unsure of a name that gets SERVFAIL, and fails when every name does', async () => {
    const { www, mail } = lab.names;
    const run = async () => ({ found: names([www, mail]) });
    lab.dns.fail('servfail', { name: mail });
    const some = await outcomeOf(run);
    expect(some).toMatchObject({
      outcome: 'partial',
      note: `DNS failed for ${mail}.`,
      claims: { [www]: 'theirs' },
    });
    expect([...some.finds.unsure]).toEqual([mail]);
    lab.dns.fail('servfail');
    const all = await outcomeOf(run);
    expect([all.outcome, all.finds]).toEqual(['failed', undefined]);
  });
});

it('caps what a check finds, says so, and then takes nothing as gone', async () => {
  const reason = { relation: 'address', claim: 'theirs', evidence: 'Tested.' };
  const found = Array.from({ length: MAX_FOUND + 1 }, (_, index) =>
    addressFound(`2001:db8::${index.toString(16)}`, reason),
  ).flat();
  const { outcome, note, finds } = await outcomeOf(async () => ({ found }));
  expect([outcome, note]).toEqual([
    'partial',
    'More than 5,000 were found. The rest were left out.',
  ]);
  expect([finds.found.length, finds.isExhaustive]).toEqual([MAX_FOUND, false]);
});

it.each([
  ['unavailable', 3],
  ['malformed', 1],
])('tries a check that is %s %i times', async (kind, expected) => {
  let attempts = 0;
  const result = await outcomeOf(async () => {
    attempts += 1;
    throw new OutboundFailure(kind, 'It said no.');
  });
  expect([attempts, result.outcome, result.note, result.finds]).toEqual([
    expected,
    'failed',
    'It said no.',
    undefined,
  ]);
});

it('ends a check at its deadline, and closes what it left open', async () => {
  let socket;
  const hang = async (_subject, { outbound }) => {
    socket = await outbound.connect(lab.addresses.vpn, lab.ports.silent);
    await new Promise(() => {});
  };
  const { outcome, note } = await outcomeOf(hang, { deadlineSeconds: 2 });
  expect([outcome, note, socket.destroyed]).toEqual([
    'failed',
    'It did not finish within 2 seconds.',
    true,
  ]);
});

it('sends nothing to what is out of scope, nor probes a shared address', async () => {
  const before = lab.contacts().length;
  const { vpn, cloudflare } = lab.addresses;
  const connectTo =
    (host) =>
    (_subject, { outbound }) =>
      outbound.connect(host, lab.ports.ssh);
  const excluded = await outcomeOf(connectTo(lab.names.onlyInWordList), { filters: [`${vpn}/32`] });
  expect(excluded.note).toBe(
    `${vpn} was not contacted. The out-of-scope rule ${vpn}/32 covers it.`,
  );
  const disowned = await outcomeOf(connectTo(vpn), { rejected: [vpn] });
  expect(disowned.note).toContain('was marked as not yours');
  const aliased = await outcomeOf(connectTo(lab.names.aliasToCdn), { filters: [lab.names.cdn] });
  expect(aliased.note).toContain(`${lab.names.cdn} was not contacted`);
  const shared = await outcomeOf(connectTo(cloudflare), { mode: 'active' });
  expect(shared.note).toBe(`${cloudflare} is a shared address, so it is never probed.`);
  expect(lab.contacts()).toHaveLength(before);
});

it("reports a fault in a check's own code without its details", async () => {
  const { outcome, note, faults } = await outcomeOf(
    async () => ({ found: names([lab.names.www]) }),
    { produces: [] },
  );
  expect([outcome, note]).toEqual([
    'failed',
    'The check has a fault. The server log has the details.',
  ]);
  expect(faults.map(String)).toEqual(['Error: tested does not declare sub_domain.']);
});

it('makes what a server sent storable', async () => {
  const { finds } = await outcomeOf(async () => ({
    facts: { banner: { text: 'a\0b\ud800', is_tls: false } },
  }));
  expect(finds.facts.banner.text).toBe('ab\ufffd');
});
