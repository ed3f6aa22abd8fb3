import { Parser } from 'htmlparser2';
import iconv from 'iconv-lite';
import { storableLine } from '../../importers/storable';
import type { HttpReply } from '../../platform/outbound/http';
import type { MarkupSigns } from '../recognition/software';

export interface Markup extends MarkupSigns {
  title: string | null;
  /** Where its anchors lead. */
  links: URL[];
  /** Every web address in its attributes, scripts and styles. */
  references: URL[];
}

const MAX_ENTRIES = 5000;
/** The parser's work on each tag grows with the number that are open. */
export const MAX_DEPTH = 512;
const ADDRESS_ATTRIBUTES = ['href', 'src', 'data-src', 'action', 'poster'];
const WRITTEN_ADDRESS = /https?:\/\/[^\s"'`<>()\\,]{1,2000}/gi;

export function htmlOf({ headers, body }: HttpReply): string {
  const [type = 'text/html'] = headers['content-type'] ?? [];
  if (!/html/i.test(type)) return '';
  const [, charset = 'utf8'] =
    /charset=["']?([\w-]+)/i.exec(`${type} ${body.toString('latin1', 0, 1024)}`) ?? [];
  return iconv.decode(body, iconv.encodingExists(charset) ? charset : 'utf8');
}

function resolved(texts: Set<string>, base: URL): URL[] {
  return [...texts]
    .filter((text) => URL.canParse(text, base.href))
    .map((text) => new URL(text, base))
    .filter(({ protocol }) => /^https?:$/.test(protocol));
}

export function markupOf(reply: HttpReply): Markup {
  const generators = new Set<string>();
  const resources = new Set<string>();
  const attributes = new Set<string>();
  const links = new Set<string>();
  const references = new Set<string>();
  const keep = (set: Set<string>, text?: string): void =>
    void (text && set.size < MAX_ENTRIES && set.add(text));
  const keepWritten = (text: string): void => {
    for (const [address] of text.replaceAll('\\/', '/').matchAll(WRITTEN_ADDRESS))
      keep(references, address);
  };
  const open: string[] = [];
  let title: string | undefined;
  let text = '';

  const parser = new Parser({
    onopentag(tag, given) {
      if (open.push(tag) > MAX_DEPTH) parser.pause();
      text = '';
      if (tag === 'a') keep(links, given.href);
      if (tag === 'script') keep(resources, given.src);
      if (tag === 'link' && /stylesheet|preload/i.test(given.rel ?? ''))
        keep(resources, given.href);
      if (tag === 'meta' && given.name?.toLowerCase() === 'generator')
        keep(generators, given.content);
      for (const [name, value] of Object.entries(given)) {
        if (ADDRESS_ATTRIBUTES.includes(name)) keep(references, value);
        else {
          keep(attributes, `${name}=${value}`);
          keepWritten(value);
        }
      }
    },
    ontext: (piece) => void (text += piece),
    onclosetag(tag) {
      open.pop();
      if (tag === 'title' && !open.includes('svg')) title ??= text;
      if (tag === 'script' || tag === 'style') keepWritten(text);
    },
  });
  parser.end(htmlOf(reply));

  return {
    title: storableLine(title ?? '') || null,
    generators: [...generators],
    resources: [...resources],
    attributes: [...attributes],
    links: resolved(links, reply.url),
    references: resolved(references, reply.url),
  };
}
