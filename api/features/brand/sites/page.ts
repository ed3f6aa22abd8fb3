import { Parser } from 'htmlparser2';
import { htmlOf, MAX_DEPTH } from '../../../checks/web/markup';
import { storableLine } from '../../../importers/storable';
import type { HttpReply } from '../../../platform/outbound/http';

/** What a page shows a visitor, read without running it. */
export interface Page {
  title: string | null;
  /** Its visible words, in lower case and in order. */
  words: string[];
  /** The class names, ids and file names that it is built from. */
  parts: Set<string>;
  hasPasswordField: boolean;
  /** Icons and whatever calls itself a logo come first. */
  images: URL[];
  /** Where a refresh or a frame takes the visitor. */
  leadsTo: URL | null;
}

const MAX_ENTRIES = 5000;
/** Each address repeats the page's base, which may be as long as the page. */
const MAX_IMAGES = 24;
const UNSEEN = ['script', 'style', 'template', 'noscript'];
const CSS_IMAGE = /url\(\s*["']?([^"'()\s]{1,2000}\.(?:png|jpe?g|gif|webp|svg))/gi;

function imageIn(tag: string, given: Record<string, string>): string | undefined {
  if (tag === 'img') return given['data-src'] ?? given.src ?? given.srcset?.trim().split(/\s/)[0];
  if (tag === 'link' && /icon/i.test(given.rel ?? '')) return given.href;
  return tag === 'meta' && given.property === 'og:image' ? given.content : undefined;
}

function destinationIn(tag: string, given: Record<string, string>): string | undefined {
  if (tag === 'frame' || tag === 'iframe') return given.src;
  if (tag !== 'meta' || given['http-equiv']?.toLowerCase() !== 'refresh') return undefined;
  return /url\s*=\s*["']?([^"']+)/i.exec(given.content ?? '')?.[1];
}

export function pageOf(reply: HttpReply): Page {
  const open: string[] = [];
  const parts = new Set<string>();
  const logos: string[] = [];
  const pictures: string[] = [];
  let [title, text, styles] = ['', '', ''];
  let unseenDepth = 0;
  let hasPasswordField = false;
  let base: string | undefined;
  let destination: string | undefined;

  const parser = new Parser({
    onopentag(tag, given) {
      if (open.push(tag) > MAX_DEPTH) parser.pause();
      if (UNSEEN.includes(tag)) unseenDepth += 1;
      text += ` ${given.placeholder ?? ''} ${given.alt ?? ''} `;
      styles += ` ${given.style ?? ''}`;
      if (tag === 'base') base ??= given.href;
      hasPasswordField ||= tag === 'input' && given.type?.toLowerCase() === 'password';
      // Tag managers put a frame in `noscript`, which leads no visitor anywhere.
      if (unseenDepth === 0) destination ??= destinationIn(tag, given);
      const image = imageIn(tag, given);
      const about = `${given.alt} ${given.class} ${given.id} ${image?.slice(0, 200)}`;
      if (image) (tag === 'link' || /logo|brand/i.test(about) ? logos : pictures).push(image);
      const file =
        tag === 'a'
          ? ''
          : /[^/?#]*(?=[?#]|$)/.exec((given.src ?? given.href ?? '').slice(0, 300))?.[0];
      for (const part of [...(given.class ?? '').split(/\s+/), given.id, given.name, file]) {
        if (part && parts.size < MAX_ENTRIES) parts.add(part);
      }
    },
    ontext(piece) {
      if (open.at(-1) === 'style') styles += piece;
      if (open.at(-1) === 'title' && !open.includes('svg')) title += piece;
      if (unseenDepth === 0) text += piece;
    },
    onclosetag(tag) {
      open.pop();
      if (UNSEEN.includes(tag)) unseenDepth -= 1;
    },
  });
  parser.end(htmlOf(reply));

  const root =
    base && URL.canParse(base, reply.url.href) ? new URL(base, reply.url).href : reply.url.href;
  const urlsOf = (texts: string[]): URL[] =>
    [...new Set(texts)]
      .slice(0, MAX_IMAGES)
      .flatMap((one) => (URL.canParse(one, root) ? new URL(one, root) : []));
  const backgrounds = [...styles.matchAll(CSS_IMAGE)].map(([, address = '']) => address);
  return {
    title: storableLine(title) || null,
    words: wordsOf(text).slice(0, MAX_ENTRIES),
    parts,
    hasPasswordField,
    images: urlsOf([...logos, '/favicon.ico', ...pictures, ...backgrounds]),
    leadsTo: urlsOf(destination ? [destination] : [])[0] ?? null,
  };
}

export function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}
