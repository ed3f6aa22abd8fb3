import type { CheckContext, Discovery } from '../engine/check';
import { nameFound } from '../engine/discoveries';
import { accountOf, repositoryOf } from '../recognition/accounts';
import { carriesBrand } from '../recognition/brands';
import { bucketOf } from '../recognition/buckets';
import type { Markup } from './markup';

/** The buckets, accounts, repositories and own names that a page points to, each once. */
export function leadsOf(
  page: URL,
  { links, references }: Pick<Markup, 'links' | 'references'>,
  context: CheckContext,
): Discovery[] {
  const evidence = `The page at ${page.origin} points to it.`;
  const reasonFor = (name = ''): Pick<Discovery, 'relation' | 'claim' | 'evidence'> => ({
    relation: 'page_link',
    claim: carriesBrand(name, context.domains) ? 'theirs' : 'uncertain',
    evidence,
  });
  const found: Discovery[] = [];

  for (const { href, hostname } of references) {
    const bucket = bucketOf(href);
    // An Azure container's name is free to choose. Only the account's says whose it is.
    if (bucket)
      found.push({
        type: 'storage_bucket',
        ...bucket,
        ...reasonFor(bucket.facts.bucket?.name.split('/')[0]),
      });
    if (hostname !== page.hostname && context.isOwnName(hostname)) {
      found.push(...nameFound(hostname, { relation: 'page_link', claim: 'theirs', evidence }));
    }
  }
  for (const { href } of links) {
    const account = accountOf(href);
    if (!account) continue;
    const reason = reasonFor(account.facts.account?.handle);
    const repository = repositoryOf(href);
    if (repository) found.push({ type: 'git_repository', ...repository, ...reason });
    // A link to a stranger's repository is one thing to review, not two.
    if (!repository || reason.claim === 'theirs')
      found.push({ type: 'social_media_account', ...account, ...reason });
  }
  return [...new Map(found.map((discovery) => [discovery.value, discovery])).values()];
}
