import type { HttpReply } from '../platform/outbound/http';
import type { Check } from './engine/check';
import { tunedNumber, type NumberTunable } from './engine/tunables';
import { softwareFound, softwareInPage } from './recognition/software';
import { leadsOf } from './web/leads';
import { markupOf } from './web/markup';
import { redirectOf } from './web/replies';

const MAX_MEGABYTES: NumberTunable = {
  key: 'max_megabytes',
  type: 'number',
  label: 'Page size (MB)',
  hint: 'How much of a page is read.',
  default: 2,
  min: 1,
  max: 8,
};
const MAX_REDIRECTS = 4;

/** A refusal, such as a firewall's challenge, hides what the page showed before. */
function gapIn(
  { status, isCut }: HttpReply,
  isAnyMissing: boolean,
  megabytes: number,
): string | undefined {
  if (status >= 500 || status === 429 || (status >= 400 && isAnyMissing))
    return `The page answered with status ${status}.`;
  return isCut ? `Only the first ${megabytes} MB of the page were read.` : undefined;
}

export const webPage: Check = {
  key: 'web-page',
  name: 'Web page contents',
  description:
    "Reads each web application's front page for the software that it runs, and for the names, buckets and accounts that it points to.",
  category: 'Assets',
  mode: 'passive',
  watches: ['web_application'],
  produces: [
    'software',
    'storage_bucket',
    'social_media_account',
    'git_repository',
    'domain',
    'sub_domain',
  ],
  tunables: [MAX_MEGABYTES],
  async run({ value }, context) {
    const { origin } = new URL(value);
    const megabytes = tunedNumber(context, MAX_MEGABYTES);
    let redirects = 0;
    const reply = await context.outbound.request(value, {
      verify: false,
      maxBytes: megabytes * 1024 * 1024,
      headers: { accept: 'text/html,*/*;q=0.8' },
      // A site that goes round in circles for want of a cookie still shows its headers.
      follows: (next) => next.origin === origin && ++redirects <= MAX_REDIRECTS,
    });
    const markup = markupOf(reply);
    const target = redirectOf(reply);
    const references = [...markup.references, ...(target ? [target] : [])];
    // The query of a redirect to a sign-in page is new each time, and may hold a token.
    const page = {
      status: reply.status,
      title: markup.title,
      redirects_to: target ? target.origin + target.pathname : null,
    };
    const found = [
      ...softwareInPage(reply.headers, markup).map((software) => softwareFound(software, origin)),
      ...leadsOf(reply.url, { ...markup, references }, context),
    ];
    const values = new Set(found.map((find) => find.value));
    return {
      found,
      facts: { page },
      gap: gapIn(
        reply,
        context.known.some((find) => !values.has(find.value)),
        megabytes,
      ),
    };
  },
};
