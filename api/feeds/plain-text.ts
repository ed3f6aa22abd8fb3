import { Parser } from 'htmlparser2';

/** Those that part the words on either side of them. */
const BLOCK = /^(p|li|div|h\d|t[dh]|d[dt]|blockquote|figcaption|pre|hr|section|header|footer)$/;

/** What a piece of HTML says, without its tags, scripts and styles. */
export function textOfHtml(html: string): string {
  let text = '';
  let isCode = false;
  let isApart = false;
  const parser = new Parser({
    onopentag(tag) {
      isCode = tag === 'script' || tag === 'style';
      if (['br', 'p', 'li', 'div'].includes(tag)) text += '\n';
      isApart ||= BLOCK.test(tag);
    },
    ontext(piece) {
      if (isCode) return;
      text += isApart && /^\S\S/.test(text.slice(-1) + piece) ? ` ${piece}` : piece;
      isApart = false;
    },
    onclosetag(tag) {
      isCode = false;
      isApart ||= BLOCK.test(tag);
    },
  });
  parser.end(html);
  return text.trim();
}
