import { expect, it } from 'vitest';
import { defang, defangWithin, visitUrl } from './defang';

it('leaves nothing that a program would make a link of, however often it is applied', () => {
  const defanged = 'hxxps://a[.]example:8443/x.html?next=hxxp://b.example';
  expect(defang('https://a.example:8443/x.html?next=http://b.example')).toBe(defanged);
  expect(defang(defanged)).toBe(defanged);
  expect(
    defangWithin('mx.bad.example copies good.example, at http://bad.example/a.', 'bad.example'),
  ).toBe('mx.bad[.]example copies good.example, at hxxp://bad[.]example/a.');
});

it('visits nothing but web addresses', () => {
  expect(visitUrl('http://a.example')).toBe('http://a.example');
  expect(visitUrl('a.example/x')).toBe('https://a.example/x');
  expect(visitUrl('javascript:alert(1)')).toMatch(/^https:/);
});
