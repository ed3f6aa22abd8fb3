import { expect, it } from 'vitest';
import { auditSpf } from './spf-audit';

const OTHERS = {
  'TXT open.test': ['v=spf1 +all'],
  'TXT neutral.test': ['v=spf1 ?all'],
  'TXT strict.test': ['v=spf1 a:%{d} -all'],
  'TXT wide.test': ['v=spf1 ip4:64.0.0.0/2 -all'],
  'TXT mistyped.test': ['v=spf1 -all ip4:192.0.2'],
  'A strict.test': ['192.0.2.1'],
  'MX own.test': ['10 192.0.2.1', '20 strict.test'],
};

it.each([
  ['~all', 'strict'],
  ['MX A:Strict.Test. ip4:17.0.0.0/8 ip6:2001:db8::/32  -ALL ', 'strict'],
  ['redirect=STRICT.TEST note=', 'strict'],
  ['include:neutral.test -all', 'strict'],
  ['-include:wide.test -all', 'strict'],
  ['-all ip4:0.0.0.0/0 redirect=open.test', 'strict'],
  ['include:strict.test '.repeat(5) + '-all', 'strict'],
  ['ptr exists:%{i}.a.test exists:%{l}.b.test include:%{ir}.%{v}.c.test -all', 'strict'],
  ['redirect=%{l}.users.test', 'undecided'],
  ['-exists:%{i}.blocked.test +all', 'undecided'],
  ['all', 'permissive'],
  ['mx ?all', 'permissive'],
  ['mx', 'permissive'],
  ['include:open.test -all', 'permissive'],
  ['redirect=neutral.test', 'permissive'],
  ['ip4:0.0.0.0/0 -all', 'permissive'],
  ['ip6:::/0 -all', 'permissive'],
  ['ip6:2000::/3 -all', 'permissive'],
  ['include:wide.test -all', 'permissive'],
  ['include:strict.test '.repeat(5) + 'mx -all', 'invalid'],
  ['include:own.test -all', 'invalid'],
  ['include:gone.test -all', 'invalid'],
  ['redirect=gone.test', 'invalid'],
  ['include:mistyped.test -all', 'invalid'],
  ['a:one.test a:two.test a:three.test -all', 'invalid'],
  ['ip4:192.0.2.0/33 -all', 'invalid'],
  ['mx \u2013all', 'invalid'],
])('finds "v=spf1 %s" %s', async (terms, state) => {
  const records = { ...OTHERS, 'TXT own.test': [`v=spf1 ${terms}`] };
  const audit = await auditSpf(
    'own.test',
    async (name, type) => records[`${type} ${name}`] ?? null,
  );
  expect(audit).toEqual({ state, evidence: expect.stringContaining(terms) });
});
