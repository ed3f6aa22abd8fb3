import { expect, it } from 'vitest';
import { destinationPolicy } from './policy';

// The policy is a function of text, so nothing here sends a packet.
const online = destinationPolicy({ offline: false, allowCidrs: [] });

it.each([
  ['127.0.0.1', 'a loopback address'],
  ['::1', 'a loopback address'],
  ['::ffff:127.0.0.1', 'a loopback address'],
  ['10.1.2.3', 'a private address'],
  ['172.31.0.1', 'a private address'],
  ['192.168.0.1', 'a private address'],
  ['100.100.100.200', 'a private address'],
  ['fd00:ec2::254', 'a private address'],
  ['::ffff:a00:1', 'a private address'],
  ['169.254.169.254', 'a link-local address'],
  ['fe80::1', 'a link-local address'],
  ['168.63.129.16', 'a metadata address'],
  ...[
    '0.0.0.0',
    '::',
    '224.0.0.1',
    '255.255.255.255',
    '192.0.2.1',
    '64:ff9b::a00:1',
    '2002:a00:1::',
    '::a00:1',
  ].map((address) => [address, expect.stringMatching(/^a \w+ address$/)]),
])('refuses %s to a user, and not to the operator', (address, kind) => {
  expect(/ is (.+), which ALLOW_CIDRS/.exec(online(address, 'user'))?.[1]).toEqual(kind);
  expect(online(address, 'operator')).toBeUndefined();
});

it.each(['93.184.216.34', '172.32.0.1', '2606:2800:220:1::1'])('allows %s', (address) => {
  expect(online(address, 'user')).toBeUndefined();
});

it('allows what ALLOW_CIDRS lists, and nothing beside it', () => {
  const policy = destinationPolicy({ offline: false, allowCidrs: ['10.1.0.0/16', 'fd00::/64'] });
  const isAllowed = (address) => !policy(address, 'user');
  expect(['10.1.255.255', '::ffff:10.1.0.1', 'fd00::5'].map(isAllowed)).toEqual([true, true, true]);
  expect(['10.2.0.0', 'fd00:0:0:1::5', '127.0.0.1'].map(isAllowed)).toEqual([false, false, false]);
});

it('allows only loopback when offline, whoever asks and whatever is listed', () => {
  const policy = destinationPolicy({ offline: true, allowCidrs: ['10.0.0.0/8'] });
  for (const address of ['93.184.216.34', '10.0.0.1']) {
    expect(policy(address, 'user')).toMatch(/OFFLINE/);
    expect(policy(address, 'operator')).toMatch(/OFFLINE/);
  }
  expect(policy('127.0.0.1', 'operator')).toBeUndefined();
  expect(policy('127.0.0.1', 'user')).toMatch(/ALLOW_CIDRS/);
});
