/** A note's first line of prose, without its Markdown marks. */
export function excerptOf(text: string): string {
  const lines = text.split('\n').filter((line) => /[\p{L}\p{N}]/u.test(line));
  const first = lines.find((line) => !line.startsWith('#')) ?? lines[0] ?? '';
  return first
    .slice(0, 300)
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/^[\s#>*+-]+|[*`~]/g, '');
}
