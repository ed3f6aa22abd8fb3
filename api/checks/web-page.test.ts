import { expect, it } from 'vitest';
import { eachFound, useCheck, valuesIn } from '../../tests/lab/checking';
import { serveForTest } from '../../tests/lab/web-server';
import { webPage } from './web-page';

const { lab, run } = useCheck(webPage);

const visit = (value: string) => run({ type: 'web_application', value });
const secure = (name: string) => `https://${name}:${lab.ports.https}`;
const serve = (listener) => serveForTest(listener, lab.addresses.spare);

function versionsIn({ found }) {
  const software = found.flatMap(({ facts }) => facts?.software ?? []);
  return Object.fromEntries(software.map(({ name, version }) => [name, version]));
}

it('recognises software in headers and markup, and not in prose', async () => {
  const result = await visit(secure(lab.domain));
  expect(result.facts.page).toEqual({
    status: 200,
    title: 'Lanternworks & Co',
    redirects_to: null,
  });
  expect(versionsIn(result)).toEqual({
    nginx: expect.stringMatching(/^\d+\.\d+\.\d+$/),
    PHP: '8.2.7',
    WordPress: '6.4.2',
    jQuery: '3.7.1',
  });
  expect(valuesIn(result)).toContain(`PHP on ${secure(lab.domain)}`);
});

it('claims what carries the brand, is unsure of the rest, and leaves out share buttons', async () => {
  const { found } = await visit(secure(lab.domain));
  const linked = found.filter(({ relation }) => relation === 'page_link');
  expect(eachFound({ found: linked }, ({ claim }) => claim)).toEqual({
    [lab.names.onlyInPage]: 'theirs',
    's3://lanternworks-media': 'theirs',
    'gs://widget-vendor-assets': 'uncertain',
    'https://x.com/lanternworks': 'theirs',
    'https://linkedin.com/company/lanternworks': 'theirs',
    'https://github.com/lanternworks': 'theirs',
    'https://instagram.com/pixel.studio': 'uncertain',
  });
});

it('follows a redirect within the origin, and reads cookies', async () => {
  const result = await visit(secure(lab.names.onlyInCrtsh));
  expect(result.facts.page.title).toBe('Sign in');
  expect(versionsIn(result)).toMatchObject({ Laravel: null, Bootstrap: '5.3.2' });
});

it('notes a redirect to another origin, and does not follow it', async () => {
  const location = `${secure(lab.names.unicode)}/login?state=1234`;
  const result = await visit(
    await serve((_request, response) => response.writeHead(302, { location }).end()),
  );
  expect(result.facts.page).toEqual({
    status: 302,
    title: null,
    redirects_to: location.split('?')[0],
  });
  expect(valuesIn(result)).toEqual([lab.names.unicode]);
  expect(lab.contacts().filter(({ sent }) => sent.includes('/login'))).toEqual([]);
});

it('reads the headers of a site that redirects for ever', async () => {
  const headers = { location: '/', 'x-powered-by': 'Express' };
  const result = await visit(
    await serve((_request, response) => response.writeHead(302, headers).end()),
  );
  expect(versionsIn(result)).toEqual({ Express: null });
});

it('judges a repository by its owner, and reads other encodings and inline scripts', async () => {
  const page = `<meta charset="iso-8859-1"><title>Caf\xe9</title>
    <a href="https://github.com/stranger/lanternworks-sdk">A client</a>
    <script>load("https:\\/\\/lanternworks-js.s3.eu-west-2.amazonaws.com\\/app.js")</script>`;
  const result = await visit(await serve((_request, response) => response.end(page, 'latin1')));
  expect(result.facts.page.title).toBe('Café');
  expect(eachFound(result, ({ claim }) => claim)).toEqual({
    'https://github.com/stranger/lanternworks-sdk': 'uncertain',
    's3://lanternworks-js': 'theirs',
  });
});

it('removes nothing on the word of an error page, or of a page that it could not finish', async () => {
  const broken = await serve((_request, response) => response.writeHead(503).end());
  expect((await visit(broken)).gap).toBe('The page answered with status 503.');
  const deep = await serve((_request, response) => response.end('<div>'.repeat(500_000)));
  expect((await visit(deep)).gap).toBe('Only the first 2 MB of the page were read.');
});

it('reads as much of a page as staff have set', async () => {
  const long = await serve((_request, response) => response.end(' '.repeat(1_500_000)));
  const result = await run(
    { type: 'web_application', value: long },
    { tuning: { max_megabytes: 1 } },
  );
  expect(result.gap).toBe('Only the first 1 MB of the page were read.');
});
