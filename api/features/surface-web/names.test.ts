import { expect, it } from 'vitest';
import { excerptWith, folded, keywordOf, withoutLegalForm } from './names';

const nameOf = (label: string) => ({ label, isDomain: label.endsWith('.example'), person: null });

it.each([
  ['Acme', "Acme's servers", true],
  ['Acme', 'ACME was hit', true],
  ['Acme', 'Acmeville was hit', false],
  ['Shell', 'a reverse shell', false],
  ['Shell', 'a reverse shell at Shell', true],
  ['Project Anvil', 'the project-anvil files', true],
  ['Project Anvil', 'a project about an anvil', false],
  ['Société Test', 'SOCIETE TEST confirms', true],
  ['Muller', 'Mu\u0308ller confirms', true],
  ['A+B (Labs)', 'at A+B Labs.', true],
  ['例示商事', '昨日例示商事が', true],
  ['acme.example', 'see www.acme.example.', true],
  ['acme.example', 'see not-acme.example', false],
  ['acme.example', 'see acme.example.test', false],
  ['acme.example', 'Acme, example', false],
])('finds %s in "%s": %s', (label, text, isFound) => {
  expect(excerptWith(nameOf(label), text) !== undefined).toBe(isFound);
  if (isFound) expect(folded(text)).toContain(keywordOf(nameOf(label)));
});

it('matches a term that is written like a domain as a domain', () => {
  const term = { label: 'Acme.example', isDomain: false, person: null };
  const texts = ['at shop.acme.example', 'at not-acme.example', 'Acme, example of'];
  expect(texts.filter((text) => excerptWith(term, text))).toEqual(['at shop.acme.example']);
});

it('cuts an excerpt between words', () => {
  const excerpt = excerptWith(nameOf('Acme'), `${'before '.repeat(60)}Acme${' after'.repeat(60)}`);
  expect(excerpt).toMatch(/^…(before ){20,23}Acme( after){24,27}…$/);
});

it('looks for no name that would be found everywhere', () => {
  expect(['HP', '...', '%_%'].map((label) => keywordOf(nameOf(label)))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

it("leaves out a company's legal form", () => {
  expect(['Acme Co., Ltd.', 'Acme GmbH', 'Costco', 'Spa'].map(withoutLegalForm)).toEqual([
    'Acme',
    'Acme',
    'Costco',
    'Spa',
  ]);
});
