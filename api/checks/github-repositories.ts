import { storableTime } from '../importers/storable';
import { gitHubRepositories, type GitHubRepository } from '../sources/github';
import type { Check, Discovery } from './engine/check';
import { gather } from './lists/gather';
import { repositoryOf } from './recognition/accounts';

const SITE = 'https://github.com/';

function repositoryFound(account: string, listed: GitHubRepository): Discovery[] {
  const { value } = repositoryOf(listed.html_url) ?? {};
  if (!value) return [];
  const repository = {
    description: listed.description,
    language: listed.language,
    is_fork: listed.fork,
    is_archived: listed.archived,
    pushed_at: storableTime(Date.parse(listed.pushed_at ?? '')),
  };
  const evidence = `GitHub lists it as a public ${listed.fork ? 'fork' : 'repository'} of ${account}.`;
  return [
    {
      type: 'git_repository',
      value,
      relation: 'repository',
      claim: 'theirs',
      evidence,
      facts: { repository },
    },
  ];
}

export const githubRepositories: Check = {
  key: 'github-repositories',
  name: 'GitHub repositories',
  description: 'Lists the public repositories of each GitHub account in scope.',
  category: 'Assets',
  mode: 'passive',
  watches: ['social_media_account'],
  produces: ['git_repository'],
  source: 'github',
  deadlineSeconds: 180,
  concurrency: 2,
  accepts: ({ value }) => value.startsWith(SITE),
  run({ value }, context) {
    const account = value.slice(SITE.length);
    return gather(gitHubRepositories(context, account), (listed) =>
      repositoryFound(account, listed),
    );
  },
};
