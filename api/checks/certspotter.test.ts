import { expect, it } from 'vitest';
import { SOURCE_FAILURES, useCheck, valuesIn } from '../../tests/lab/checking';
import { serveForTest } from '../../tests/lab/web-server';
import { certSpotter } from './certspotter';

const { lab, run } = useCheck(certSpotter);

it('reads page after page, with the key', async () => {
  const { www, behindCloudflare, onlyInCertSpotter } = lab.names;
  const result = await run(lab.domain, { variables: { CERTSPOTTER_KEY: 'lab-key' } });
  expect(valuesIn(result)).toEqual([behindCloudflare, onlyInCertSpotter, www]);
  expect(result.gap).toBeUndefined();
  const asked = lab.sources.requests.map(({ path, authorization }) => [
    /after=(\d+)/.exec(path)?.[1],
    authorization,
  ]);
  expect(asked).toEqual([undefined, '2', '3'].map((after) => [after, 'Bearer lab-key']));
});

it('keeps the first page when the second is refused', async () => {
  const CERTSPOTTER_URL = await serveForTest((request, response) => {
    if (request.url.includes('after=')) response.writeHead(429).end();
    else response.end(JSON.stringify([{ id: '7', dns_names: [lab.names.www] }]));
  });
  const result = await run(lab.domain, { variables: { CERTSPOTTER_URL } });
  expect(valuesIn(result)).toEqual([lab.names.www]);
  expect(result.gap).toMatch(/Only part of the list was read.*too many requests/);
});

it.each(SOURCE_FAILURES)('fails on a reply that is %s', async (mode, kind, message) => {
  lab.sources.set('certspotter', mode);
  await expect(run(lab.domain)).rejects.toMatchObject({
    kind,
    message: expect.stringMatching(message),
  });
});

it('stops at 5,000 of a million names, and says so', async () => {
  lab.sources.set('certspotter', 'flood');
  const result = await run(lab.domain);
  expect(result.found).toHaveLength(5000);
  expect(valuesIn(result)).toContain(lab.names.onlyInCertSpotter);
  expect(result.gap).toMatch(/more than 5,000/);
});
