import { expect, it } from 'vitest';
import { brandNamedOn, likenessOf } from './likeness';
import { pageOf } from './page';

const read = (html: string) =>
  pageOf({
    url: new URL('https://site.test/a/'),
    status: 200,
    headers: {},
    body: Buffer.from(html),
    isCut: false,
    address: '',
  });
const framed = (title: string, text: string) =>
  read(
    `<title>${title}</title><link href="/bootstrap.min.css"><div class="container row col-md-6 card"><p>${text}</p></div>`,
  );

const TEXT =
  'Welcome back to the Acme customer portal. Track your orders, pay invoices and talk to our team.';
const real = framed('Acme portal', TEXT);

it('scores a copy high, even when it is edited, and the same framework low', () => {
  expect(likenessOf(real, real)).toBe(100);
  expect(
    likenessOf(read(`<title>Acme portal</title>${TEXT} Your account is on hold.`), real),
  ).toBeGreaterThan(70);
  expect(
    likenessOf(
      framed('Bakery', 'Fresh bread and cakes, baked each morning in our own ovens.'),
      real,
    ),
  ).toBe(30);
});

it('does not take two stock pages, or two empty ones, for a copy', () => {
  const stock = framed(
    'Welcome to nginx!',
    'If you see this page, the web server is successfully installed and working.',
  );
  expect([likenessOf(stock, stock), likenessOf(read('<p>OK</p>'), read('<p>OK</p>'))]).toEqual([
    0, 0,
  ]);
});

it('knows a copy of a page that scripts fill in by its title and files', () => {
  const app =
    '<title>Acme</title><script src="/main.4f2a.js"></script><link href="/app.9c1d.css"><div id="root" class="acme-shell">';
  expect([
    likenessOf(read(app), read(app)),
    likenessOf(read(app.replace('Acme', 'Other')), read(app)),
  ]).toEqual([100, 0]);
});

it("finds a brand's name as whole words, and not in scripts or the site's own address", () => {
  const named = (html: string) =>
    brandNamedOn(read(html), ['Acme', 'Road Runner'], 'acme-shop.test');
  expect(named('<b>ROAD</b> runner deals')).toBe('Road Runner');
  expect(named('Acmeology. acme-shop.test is for sale<script>acme()</script>')).toBeNull();
});

it('finds password fields, icons before other images, and where a frame leads', () => {
  const page =
    read(`<base href="/b/"><img src="hero.jpg"><img class="Logo" src="l.png"><link rel="shortcut icon" href="/i.ico">
    <style>h1 { background: url('/bg.png') }</style><INPUT TYPE=Password><iframe src="//other.test/in"></iframe>`);
  expect(page.images.map(({ pathname }) => pathname)).toEqual([
    '/b/l.png',
    '/i.ico',
    '/favicon.ico',
    '/b/hero.jpg',
    '/bg.png',
  ]);
  expect([page.hasPasswordField, page.leadsTo.href]).toEqual([true, 'https://other.test/in']);
});

it("follows no tag manager's frame, and resolves few addresses against a huge base", () => {
  expect(
    read('<noscript><iframe src="//tags.test/ns.html"></iframe></noscript>').leadsTo,
  ).toBeNull();
  const images = Array.from({ length: 5000 }, (_, index) => `<img src="${index}">`).join('');
  expect(read(`<base href="/${'a'.repeat(300_000)}/">${images}`).images).toHaveLength(24);
});
