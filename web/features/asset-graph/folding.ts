import { readStored, writeStored } from '../../ui/stored';
import { pathTo, type Branch, type Tree } from './tree';

/** The keys of the branches whose children are drawn. */
export type Opened = ReadonlySet<string>;

/** Panning stays smooth up to about this many nodes. */
export const MAX_DRAWN = 1000;
const DRAWN_AT_FIRST = 80;
const LAYOUTS_KEY = 'graphLayouts';
const LAYOUTS_KEPT = 20;

export function drawnBranches({ root }: Tree, opened: Opened): Branch[] {
  const drawn = [...root.children];
  for (const branch of drawn) if (opened.has(branch.key)) drawn.push(...branch.children);
  return drawn;
}

/** Opens level after level, for as long as the whole can still be taken in. */
export function openedAtFirst({ root }: Tree): Opened {
  const opened = new Set<string>();
  let count = root.children.length;
  for (let level = root.children; level.length > 0;) {
    const next = level.flatMap(({ children }) => children);
    count += next.length;
    if (count > DRAWN_AT_FIRST) break;
    for (const { key } of level) opened.add(key);
    level = next;
  }
  return opened;
}

/** Opens these branches and those above them. If that draws too much, all others are closed. */
export function withOpened(tree: Tree, opened: Opened, branch: Branch | undefined): Opened {
  const path = pathTo(branch).map(({ key }) => key);
  const all = new Set([...opened, ...path]);
  return drawnBranches(tree, all).length > MAX_DRAWN ? new Set(path) : all;
}

export function withClosed(opened: Opened, branch: Branch): Opened {
  return new Set([...opened].filter((key) => key !== branch.key));
}

/** One a line, newest first: the graph's name, and then the keys that were open. */
function storedLayouts(): string[][] {
  return (readStored(LAYOUTS_KEY)?.split('\n') ?? []).map((line) => line.split('\t'));
}

export function recallLayout(name: string): Opened | undefined {
  const layout = storedLayouts().find(([own]) => own === name);
  return layout && new Set(layout.slice(1));
}

export function keepLayout(name: string, opened: Opened): void {
  const layouts = [[name, ...opened], ...storedLayouts().filter(([own]) => own !== name)];
  writeStored(
    LAYOUTS_KEY,
    layouts
      .slice(0, LAYOUTS_KEPT)
      .map((layout) => layout.join('\t'))
      .join('\n'),
  );
}
