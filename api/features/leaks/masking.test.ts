import { describe, expect, it } from 'vitest';
import { bareSite } from './addresses';
import { breachKeyOf } from './breaches';
import { mentions } from './interests';
import { MASK, maskEvident, maskSample } from './masking';

const showable = {
  address: (address) => address.endsWith('@own.example'),
  terms: ['own.example', 'project x9'],
};
const mask = (text: string) => maskSample(text, showable);

const LAYOUTS = [
  'ann@own.example:$',
  'ann@own.example;$',
  'ann@own.example|$',
  'ann@own.example,$',
  'ann@own.example\t$',
  'ann@own.example $',
  'ann@own.example : $',
  'ann@own.example - $',
  '$:ann@own.example',
  '"ann@own.example","$"',
  'ann:$',
  'ann | $',
  '$',
  'https://vpn.own.example/login:ann:$',
  'https://vpn.own.example ann:$',
  'https://vpn.own.example/ ann $',
  'https://ann:$@vpn.own.example/',
  'Password: $',
  'Password:\n$',
  'DB_PASS=$',
  'the password is $ for now',
  'log in with password $ today',
  '{"email": "ann@own.example", "password": "$"}',
  "(7, 'ann@own.example', '$', 'Ann'),",
  '<password>$</password>',
  'Login: ann:$',
  'Use ann@own.example:$ to get in',
];

describe.each(['sunshine', 'Tr0ub4dor&3', 'Sun@shine.com', '5f4dcc3b5aa765d61d8327deb882cf99'])(
  'the secret %s',
  (secret) => {
    it('is masked in every layout', () => {
      const leaking = LAYOUTS.filter((layout) => {
        const shown = mask(layout.replace('$', () => secret));
        return shown.includes(secret.slice(0, 4)) || shown.includes(secret.slice(-6));
      });
      expect(leaking).toEqual([]);
    });
  },
);

it('masks alike whatever the length, spaces included', () => {
  expect(mask('ann@own.example:a')).toBe(`ann@own.example:${MASK}`);
  expect(mask('ann@own.example:correct horse battery staple')).toBe(`ann@own.example:${MASK}`);
});

it("keeps sentences, terms and hosts, and masks strangers' addresses", () => {
  const prose = 'Selling VPN access to Project X9 at vpn.own.example, for $1,500 (since 2024).';
  expect(mask(prose)).toBe(prose);
  expect(mask('Write to bob@else.example for more')).toBe(`Write to ${MASK} for more`);
  expect(mask('See https://shop.example/a?b=c now')).toBe(`See https://shop.example/${MASK} now`);
});

it('takes secrets out of links and names', () => {
  expect(bareSite('https://ann:secret@own.example/in?token=secret#secret')).toBe(
    'https://own.example/in',
  );
  expect(bareSite('own.example/in:ann:secret')).toBe('https://own.example/in');
  expect(maskEvident('http://ann:secret@a.example/x?password=secret')).toBe(
    `http://a.example/x?password=${MASK}`,
  );
  expect(maskEvident('PC.rar/Passwords.txt')).toBe('PC.rar/Passwords.txt');
});

it('matches whole words and names only', () => {
  const texts = [
    'a@OWN.example.',
    'vpn.own.example/x',
    'not-own.example',
    'own.example.net',
    'ownxexample',
  ];
  expect(texts.map((text) => mentions(text, 'own.example'))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(mentions('the c++\n team!', 'C++ Team')).toBe(true);
});

it("gives providers' names for one breach the same key", () => {
  expect(new Set(['Shop Front', 'ShopFront', 'www.shopfront.com'].map(breachKeyOf)).size).toBe(1);
  expect(breachKeyOf('Cafe\u0301')).toBe(breachKeyOf('Café'));
  expect(breachKeyOf('ShopFront2021')).not.toBe(breachKeyOf('ShopFront'));
});
