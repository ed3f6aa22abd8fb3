/** Reads `22,80,8000-8100`. Undefined when it is anything else. */
export function parsePorts(text: string): number[] | undefined {
  const ports = new Set<number>();
  for (const part of text.split(',')) {
    const [, first, last = first] = /^\s*(\d+)(?:-(\d+))?\s*$/.exec(part) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (!(from >= 1 && from <= to && to <= 65535)) return undefined;
    for (let port = from; port <= to; port += 1) ports.add(port);
  }
  return [...ports].sort((left, right) => left - right);
}
