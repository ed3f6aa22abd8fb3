import { domainToASCII } from 'node:url';
import { expect, it } from 'vitest';
import { candidatesOf } from './candidates';

const kindsOf = (domain: string, words?: string[]) =>
  new Map(candidatesOf(domain, words).map((candidate) => [candidate.domain, candidate.kind]));

it.each([
  ['lantern.net', 'tld'],
  ['lantern.co.uk', 'tld'],
  ['lantern-login.com', 'word'],
  ['supportlantern.com', 'word'],
  ['wwwlantern.com', 'word'],
  ['lantern-com.com', 'word'],
  ['lanten.com', 'omission'],
  ['lanttern.com', 'repetition'],
  ['lantren.com', 'transposition'],
  ['lan-tern.com', 'hyphenation'],
  ['lan.tern.com', 'subdomain'],
  ['lanturn.com', 'vowel_swap'],
  ['lantern7.com', 'addition'],
  ['lanzern.com', 'replacement'],
  ['lanmtern.com', 'insertion'],
  ['dantern.com', 'bitsquatting'],
  ['1antern.com', 'homoglyph'],
  ['lantem.com', 'homoglyph'],
  ['länterñ.com', 'idn'],
  ['lаntern.com', 'idn'],
])('makes %s from lantern.com, by %s', (name, kind) => {
  expect(kindsOf('lantern.com').get(domainToASCII(name))).toBe(kind);
});

it('changes the name, and not a part of its suffix', () => {
  const kinds = kindsOf('acme.co.uk');
  const misspelt = [...kinds].filter(([, kind]) => !['tld', 'word'].includes(kind));
  expect(misspelt.filter(([name]) => !name.endsWith('.co.uk'))).toEqual([]);
  expect(['acm.co.uk', 'acme.uk', 'acmeco.uk'].map((name) => kinds.get(name))).toEqual([
    'omission',
    'tld',
    'word',
  ]);
});

it('misspells an international name in its own letters', () => {
  const kinds = kindsOf(domainToASCII('müller.de'));
  expect([kinds.get('muller.de'), kinds.get(domainToASCII('müler.de'))]).toEqual([
    'homoglyph',
    'omission',
  ]);
});

it('takes its words from the caller', () => {
  const kinds = kindsOf('acme.com', ['kasse']);
  expect([kinds.has('acme-kasse.com'), kinds.has('acme-login.com')]).toEqual([true, false]);
});

it.each(['a.com', 'cob.uk', 'a-b.io', '123.com', `${'lo'.repeat(31)}.com`])(
  'makes only distinct names that DNS can hold, within bounds, from %s',
  (domain) => {
    const names = candidatesOf(domain).map((candidate) => candidate.domain);
    const valid = /^([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z]+$/;
    expect(names.filter((name) => !valid.test(name) || [domain, 'co.uk'].includes(name))).toEqual(
      [],
    );
    expect(new Set(names).size).toBe(names.length);
    expect(names.length).toBeGreaterThan(100);
    expect(names.length).toBeLessThanOrEqual(60_000);
  },
);
