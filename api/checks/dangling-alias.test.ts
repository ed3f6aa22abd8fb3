import { expect, it } from 'vitest';
import { useCheck } from '../../tests/lab/checking';
import { evidenceIn, raisedBy } from '../../tests/lab/raised';
import { ALIASES, HEALTHY_DOMAIN, ZONES } from '../../tests/lab/zone-faults';
import { serveForTest } from '../../tests/lab/web-server';
import { danglingAlias } from './dangling-alias';

const { lab, run } = useCheck(danglingAlias);

it.each([
  [HEALTHY_DOMAIN, [], 'has no CNAME record'],
  ['shop.lanternworks.example', [], 'cloudfront.net exists'],
  [ALIASES.claimedBucket, [], 'status 403'],
  [ALIASES.unclaimedBucket, ['subdomain-takeover'], 'AWS S3'],
  [ALIASES.dangling, ['dangling-cname'], 'shop.aliases.test CNAME closed-shop.storefronts.example'],
  [ALIASES.danglingAtAzure, ['dangling-cname', 'subdomain-takeover'], 'Microsoft Azure'],
])('finds on %s: %j', async (name, keys, evidence) => {
  const result = await run(name);
  expect(raisedBy(danglingAlias, result)).toEqual(keys);
  expect(evidenceIn(result)).toContain(evidence);
});

it('follows a chain, and also raises a takeover when its end can be claimed', async () => {
  const name = `old.${ZONES.aliases}`;
  await lab.dns.add(name, 'CNAME', 'www.parapet-lab-lapsed.com');
  await lab.dns.add(`older.${ZONES.aliases}`, 'CNAME', name);
  const result = await run(`older.${ZONES.aliases}`);
  expect(raisedBy(danglingAlias, result)).toEqual(['dangling-cname', 'subdomain-takeover']);
});

it('knows an unclaimed resource by its error page, with one request', async () => {
  const page = '<Error><Code>NoSuchBucket</Code></Error>';
  let [status, requests] = [404, 0];
  await lab.dns.set('lanternworks-gone.s3.amazonaws.com', 'A', lab.addresses.spare);
  await serveForTest(
    (_request, response) => {
      requests += 1;
      response.writeHead(status).end(page);
    },
    lab.addresses.spare,
    lab.ports.http,
  );
  const result = await run(ALIASES.unclaimedBucket);
  expect(raisedBy(danglingAlias, result)).toEqual(['subdomain-takeover']);
  expect(result.verdicts[1].exchanges[0].response).toContain(page);
  expect(requests).toBe(1);

  status = 200;
  expect(raisedBy(danglingAlias, await run(ALIASES.unclaimedBucket))).toEqual([]);
});

it('gives no verdict on a target that fails, or on a loop', async () => {
  lab.dns.fail('servfail', { name: 'storefronts.example' });
  await expect(run(ALIASES.dangling)).rejects.toMatchObject({ kind: 'unavailable' });
  await lab.dns.add(`loop.${ZONES.aliases}`, 'CNAME', `loop.${ZONES.aliases}`);
  await expect(run(`loop.${ZONES.aliases}`)).rejects.toThrow(/loop, or go on/);
});
