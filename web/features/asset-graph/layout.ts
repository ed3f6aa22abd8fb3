import { hierarchy, tree as tidyTree } from 'd3-hierarchy';
import { drawnBranches, type Opened } from './folding';
import { pathTo, type Branch, type Tree } from './tree';

export interface Placed {
  branch: Branch;
  x: number;
  y: number;
}

export const NODE_WIDTH = 190;
const COLUMN = NODE_WIDTH + 70;

function tidyLayout(tree: Tree, opened: Opened, row: number): Placed[] {
  const top = hierarchy(tree.root, (branch) =>
    branch === tree.root || opened.has(branch.key) ? branch.children : null,
  );
  const laidOut = tidyTree<Branch>()
    .nodeSize([row, COLUMN])
    .separation((left, right) => (left.parent === right.parent ? 1 : 1.15))(top);
  return laidOut
    .descendants()
    .slice(1)
    .map(({ data, x, y }) => ({ branch: data, x: y, y: x }));
}

/** Left to right, a column for each depth. The positions are ours: vis-network's take minutes. */
export function layOut(tree: Tree, opened: Opened, row: number): Placed[] {
  try {
    return tidyLayout(tree, opened, row);
  } catch {
    return drawnBranches(tree, opened).map((branch, index) => ({
      branch,
      x: pathTo(branch).length * COLUMN,
      y: index * row,
    }));
  }
}
