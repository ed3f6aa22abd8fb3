import { Parser } from 'htmlparser2';

/** What a piece of HTML says, without its tags, scripts and styles. */
export function textOfHtml(html: string): string {
  let text = '';
  let isCode = false;
  const parser = new Parser({
    onopentag(tag) {
      isCode = tag === 'script' || tag === 'style';
      if (['br', 'p', 'li', 'div'].includes(tag)) text += '\n';
    },
    ontext: (piece) => void (text += isCode ? '' : piece),
    onclosetag: () => void (isCode = false),
  });
  parser.end(html);
  return text.trim();
}
