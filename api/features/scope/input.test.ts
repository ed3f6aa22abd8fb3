import { describe, expect, it } from 'vitest';
import { readDomain } from './domain-input';
import { readFilter } from './filter-input';
import { verificationEmailsOf } from './proofs';
import { readRange } from './range-input';

const refusal = (cause: string) => ({ refusal: expect.stringContaining(cause) });

describe('a domain', () => {
  it.each([
    ['  Shop.EXAMPLE. ', 'shop.example'],
    ['HTTPS://user:secret@www.shop.example:8443/a?b=c@d.example#e', 'www.shop.example'],
    ['shop.example/basket', 'shop.example'],
    ['shop.example:8080', 'shop.example'],
    ['sales+uk@Shop.example', 'shop.example'],
    ['mailto:sales@shop.example', 'shop.example'],
    ['Sales Desk <sales@shop.example>', 'shop.example'],
    ['*.shop.example', 'shop.example'],
    ['Bücher.example', 'xn--bcher-kva.example'],
    ['shop。example', 'shop.example'],
    ['shop.github.io', 'shop.github.io'],
  ])('is read from "%s"', (text, value) => {
    expect(readDomain(text)).toEqual({ value });
  });

  it.each([
    ['192.0.2.7', 'IP address'],
    ['192.0.2.0/24', 'IP address'],
    ['2001:db8::1', 'IP address'],
    ['http://[2001:db8::1]/', 'IP address'],
    ['intranet', 'single label'],
    ['co.uk', 'public suffix'],
    ['https://github.io/', 'public suffix'],
    ['a.example b.example', 'one domain at a time'],
    ['a.example,b.example', 'one domain at a time'],
    ['shop..example', 'not a domain name'],
    ['shop\n.example', 'not a domain name'],
    ['-shop.example', 'not a domain name'],
    [`${'a'.repeat(64)}.example`, 'not a domain name'],
    ['', 'not a domain name'],
  ])('is not %j', (text, cause) => {
    expect(readDomain(text)).toEqual(refusal(cause));
  });

  it('can be proved by mail at itself and at its registrable domain, but never at a suffix', () => {
    const hostsOf = (domain: string) =>
      new Set(verificationEmailsOf(domain).map((email) => email.split('@')[1]));
    expect(hostsOf('a.b.shop.example')).toEqual(new Set(['a.b.shop.example', 'shop.example']));
    expect(hostsOf('shop.github.io')).toEqual(new Set(['shop.github.io']));
  });
});

describe('a range', () => {
  const allowed = ['192.0.2.0/25', '10.0.0.0/8', '2001:db8::/32'];

  it.each([
    [' 192.0.2.7 ', '192.0.2.7/32'],
    ['192.0.2.70 / 26', '192.0.2.64/26'],
    ['10.1.255.255/20', '10.1.240.0/20'],
    ['::ffff:192.0.2.7/126', '192.0.2.4/30'],
    ['2001:DB8:0:0::ffff/116', '2001:db8::f000/116'],
  ])('is read from "%s"', (text, value) => {
    expect(readRange(text, allowed)).toEqual({ value });
  });

  it('needs no allowance when it is public', () => {
    expect(readRange('192.0.3.0/24', [])).toEqual({ value: '192.0.3.0/24' });
  });

  it.each([
    ['10.0.0.0/19', 'at most a /20'],
    ['2001:db8::/115', 'at most a /116'],
    ['192.168.0.0/24', 'a private address'],
    ['::1', 'a loopback address'],
    ['192.0.2.0/24', '192.0.2.128 is a reserved address'],
    ['198.51.96.0/20', '198.51.100.0 is a reserved address'],
    ['192.0.2.0/33', 'not an IP address'],
    ['192.0.2', 'not an IP address'],
    ['010.0.0.1', 'not an IP address'],
    ['fe80::1%eth0', 'not an IP address'],
  ])('is not "%s"', (text, cause) => {
    expect(readRange(text, allowed)).toEqual(refusal(cause));
  });
});

describe('an out-of-scope rule', () => {
  it.each([
    ['https://Dev.shop.example/login', 'host', 'dev.shop.example'],
    ['192.0.2.7/32', 'host', '192.0.2.7'],
    ['*.Bücher.example.', 'wildcard', '*.xn--bcher-kva.example'],
    ['10.9.9.9/8', 'cidr', '10.0.0.0/8'],
  ])('is read from "%s"', (text, kind, value) => {
    expect(readFilter(text)).toEqual({ value: { kind, value } });
  });

  it.each([
    '*',
    '*.example',
    'dev-*.shop.example',
    '*.192.0.2.7',
    '192.0.2.0/33',
    '192.0.2/24',
    '192.0.2',
  ])('is not "%s"', (text) => {
    expect(readFilter(text)).toHaveProperty('refusal');
  });
});
