import { expect, it } from 'vitest';
import { SOURCE_FAILURES, useCheck, valuesIn } from '../../tests/lab/checking';
import { serveForTest } from '../../tests/lab/web-server';
import { crtsh } from './crtsh';

const { lab, run } = useCheck(crtsh);

async function runWithReply(body: string) {
  const CRTSH_URL = await serveForTest((_request, response) => response.end(body));
  return run(lab.domain, { variables: { CRTSH_URL } });
}

it("finds the names under the domain, without email addresses or other domains' names", async () => {
  const { www, onlyInCrtsh, unicode, retired, staleUnderWildcard, realUnderWildcard, aliasToCdn } =
    lab.names;
  const expected = [
    www,
    onlyInCrtsh,
    unicode,
    retired,
    staleUnderWildcard,
    realUnderWildcard,
    aliasToCdn,
  ];
  const result = await run(lab.domain);
  expect(valuesIn(result)).toEqual([...expected, `apps.${lab.domain}`].sort());
  expect(result.gap).toBeUndefined();
});

it('takes an empty list for an answer', async () => {
  expect(await run(lab.wildcard.domain)).toEqual({ found: [] });
});

it.each(['', '{"error":"busy"}', '[{"id":1}]', '['])(
  'does not take %j for an empty list',
  async (body) => {
    await expect(runWithReply(body)).rejects.toMatchObject({ kind: 'malformed' });
  },
);

it('keeps what a reply had before it broke off', async () => {
  const result = await runWithReply(`[{"name_value":"A.${lab.domain}"},{"name_val`);
  expect(valuesIn(result)).toEqual([`a.${lab.domain}`]);
  expect(result.gap).toMatch(/Only part of the list/);
});

it.each(SOURCE_FAILURES)('fails on a reply that is %s', async (mode, kind, message) => {
  lab.sources.set('crtsh', mode);
  await expect(run(lab.domain)).rejects.toMatchObject({
    kind,
    message: expect.stringMatching(message),
  });
});

it('stops at 5,000 of a million names, and says so', async () => {
  lab.sources.set('crtsh', 'flood');
  const result = await run(lab.domain);
  expect(result.found).toHaveLength(5000);
  expect(valuesIn(result)).toContain(lab.names.onlyInCrtsh);
  expect(result.gap).toMatch(/more than 5,000/);
});
