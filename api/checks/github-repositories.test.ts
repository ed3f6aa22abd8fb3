import { expect, it } from 'vitest';
import { eachFound, SOURCE_FAILURES, useCheck } from '../../tests/lab/checking';
import { contextIn, subjectOf } from '../../tests/lab/context';
import { serveForTest } from '../../tests/lab/web-server';
import { githubRepositories } from './github-repositories';

const { lab, run } = useCheck(githubRepositories);

const account = (value: string) => ({ type: 'social_media_account' as const, value });
const company = account('https://github.com/lanternworks');

it('lists the repositories of every page, and marks forks', async () => {
  const facts = eachFound(await run(company), (found) => found.facts.repository);
  expect(facts).toEqual({
    'https://github.com/lanternworks/website': {
      description: null,
      language: 'PHP',
      is_fork: false,
      is_archived: false,
      pushed_at: '2025-06-01T12:00:00.000Z',
    },
    'https://github.com/lanternworks/lamp-firmware': expect.objectContaining({ is_archived: true }),
    'https://github.com/lanternworks/chart-library': expect.objectContaining({ is_fork: true }),
  });
});

it('finds none for an account that does not exist, but only on the word of GitHub', async () => {
  expect(await run(account('https://github.com/nobody'))).toEqual({ found: [] });
  const GITHUB_API_URL = await serveForTest((_request, response) => response.writeHead(404).end());
  await expect(run(company, { variables: { GITHUB_API_URL } })).rejects.toThrow(/status 404/);
});

it('takes only accounts on GitHub', () => {
  const { settings } = contextIn(lab);
  const accepts = (subject) => githubRepositories.accepts(subjectOf(subject), settings);
  expect([company, account('https://x.com/lanternworks')].map(accepts)).toEqual([true, false]);
});

it.each(SOURCE_FAILURES)('fails on a reply that is %s', async (mode, kind, message) => {
  lab.sources.set('github', mode);
  await expect(run(company)).rejects.toMatchObject({
    kind,
    message: expect.stringMatching(message),
  });
});
