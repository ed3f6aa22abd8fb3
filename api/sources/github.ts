import { z } from 'zod';
import { OutboundFailure } from '../platform/outbound/failure';
import { askSource, jsonOf, MEGABYTE, parseJson, type SourceAccess } from './asking';

const MAX_PAGES = 50;

const repository = z.object({
  html_url: z.string(),
  private: z.boolean(),
  description: z.string().nullable().default(null),
  language: z.string().nullable().default(null),
  fork: z.boolean(),
  archived: z.boolean().default(false),
  pushed_at: z.string().nullable().default(null),
});
export type GitHubRepository = z.infer<typeof repository>;

const notFound = z.object({ message: z.literal('Not Found') });

/** The public repositories of a user or an organisation. One that does not exist has none. */
export async function* gitHubRepositories(
  access: SourceAccess,
  account: string,
): AsyncGenerator<GitHubRepository> {
  for (let page = 1; page <= MAX_PAGES; page += 1) {
    const path = `/users/${encodeURIComponent(account)}/repos?per_page=100&page=${page}`;
    const reply = await askSource(access, 'github', path, {
      headers: { accept: 'application/vnd.github+json' },
      maxBytes: 4 * MEGABYTE,
      perSecond: 5,
    });
    if (page === 1 && reply.status === 404 && parseJson(reply.body.toString(), notFound)) return;
    yield* jsonOf(reply, z.array(repository)).filter((one) => !one.private);
    if (!reply.headers.link?.some((links) => links.includes('rel="next"'))) return;
  }
  throw new OutboundFailure('too_large', `GitHub has more than ${MAX_PAGES} pages for ${account}.`);
}
