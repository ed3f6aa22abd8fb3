import { expect, it } from 'vitest';
import { claimsIn, trustPagesIn } from './claims';

it.each([
  ['We are ISO/IEC 27001:2022 certified and PCI-DSS compliant.', ['ISO:27001', 'PCI DSS']],
  ['Our SOC 2 Type II report is on request. We hold Cyber Essentials Plus.', ['SOC 2', 'CE/CE+']],
  ['We are working towards ISO 27001 certification.', []],
  ['We are not SOC 2 audited.', []],
  ['We help you stay GDPR compliant.', []],
  ['Read our GDPR notice. Our bakers are certified.', []],
  ['Our hosting provider is ISO 27001 certified.', []],
  ['It is hosted in SOC 2 audited data centres.', []],
  ["Are you SOC 2 certified? We aren't PCI DSS compliant.", []],
  ['We are an ISO 9001 certified supplier.', ['ISO:9001']],
  ['ISO 90012 certified', []],
])('reads "%s" as %j', (text, expected) => {
  expect(claimsIn(text, 'https://a.example').map(({ accreditation }) => accreditation)).toEqual(
    expected,
  );
});

it("follows only the site's own links about security, and no more than three", () => {
  const hrefs = [
    '/about',
    'https://other.example/trust',
    'https://a.example:8443/security',
    'javascript:secure()',
    '/security',
    '/security#x',
    '/trust',
    '/compliance',
    '/certificates',
  ];
  const html = hrefs.map((href) => `<a class="x" href="${href}">Link</a>`).join('');
  const pages = trustPagesIn(
    html,
    new URL('https://a.example'),
    (url) => url.hostname === 'a.example',
  );
  expect(pages.map(({ pathname }) => pathname)).toEqual(['/security', '/trust', '/compliance']);
});
