import { parseFeed } from 'feedsmith';
import iconv from 'iconv-lite';
import { textOfHtml } from '../feeds/plain-text';
import { storableLine, storableTime } from '../importers/storable';
import { OutboundFailure } from '../platform/outbound/failure';
import type { HttpReply } from '../platform/outbound/http';
import type { Outbound } from '../platform/outbound/outbound';
import { MEGABYTE, requireSuccess, tooLarge } from './asking';

/** All of it plain text. */
export interface Article {
  url: string;
  title: string;
  body: string;
  publishedAt: string | null;
}

type Item = Partial<Record<'link' | 'title' | 'html' | 'date', string>>;

const MAX_ARTICLES = 500;
const MAX_BODY_LENGTH = 20_000;
const MAX_HTML_LENGTH = 200_000;
const MAX_URL_LENGTH = 2048;

function xmlOf({ headers, body }: HttpReply): string {
  const declared = `${headers['content-type']?.[0] ?? ''} ${body.toString('latin1', 0, 200)}`;
  const isWide = [0xfffe, 0xfeff].includes(body.length > 1 ? body.readUInt16BE() : 0);
  const [, charset = 'utf8'] = /(?:charset|encoding)=["']?([\w-]+)/i.exec(declared) ?? [];
  return iconv.decode(body, isWide ? 'utf16' : iconv.encodingExists(charset) ? charset : 'utf8');
}

function itemsOf(xml: string): Item[] {
  const parsed = parseFeed(xml);
  switch (parsed.format) {
    case 'rss':
      return (parsed.feed.items ?? []).map(
        ({ link, guid, title, content, description, pubDate, dc }) => ({
          link: link ?? (guid?.value?.startsWith('http') ? guid.value : undefined),
          title,
          html: content?.encoded ?? description,
          date: pubDate ?? dc?.dates?.[0],
        }),
      );
    case 'atom':
      return (parsed.feed.entries ?? []).map(
        ({ links, title, content, summary, published, updated }) => ({
          link: links?.find(({ rel = 'alternate' }) => rel === 'alternate')?.href,
          title: title?.value,
          html: content?.value ?? summary?.value,
          date: published ?? updated,
        }),
      );
    case 'rdf':
      return (parsed.feed.items ?? []).map(({ link, title, description, dc }) => ({
        link,
        title,
        html: description,
        date: dc?.dates?.[0],
      }));
    case 'json':
      return (parsed.feed.items ?? []).map((item) => ({
        link: item.url,
        title: item.title,
        html: item.content_html ?? item.content_text,
        date: item.date_published,
      }));
  }
}

/** One without a web address of its own is left out: a reader could not check it. */
function articleOf({ link, title = '', html = '', date = '' }: Item, base: URL): Article[] {
  const url = link && URL.canParse(link, base.href) ? new URL(link, base) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href.length > MAX_URL_LENGTH) return [];
  const body = storableLine(textOfHtml(html.slice(0, MAX_HTML_LENGTH)), MAX_BODY_LENGTH);
  return [
    {
      url: url.href,
      title: storableLine(textOfHtml(title) || body || url.host),
      body,
      publishedAt: storableTime(Date.parse(date)),
    },
  ];
}

/** The articles of an RSS, Atom or JSON feed, at an address that a person typed. */
export async function fetchArticles(outbound: Outbound, address: string): Promise<Article[]> {
  const reply = await outbound.request(address, {
    follows: () => true,
    maxBytes: 10 * MEGABYTE,
    timeoutMs: 30_000,
    perSecond: 2,
  });
  requireSuccess(reply);
  if (reply.isCut) throw tooLarge(reply);
  let items: Item[];
  try {
    items = itemsOf(xmlOf(reply));
  } catch {
    throw new OutboundFailure(
      'malformed',
      `${reply.url.host} sent something that is not a whole RSS or Atom feed.`,
    );
  }
  return items.slice(0, MAX_ARTICLES).flatMap((item) => articleOf(item, reply.url));
}
