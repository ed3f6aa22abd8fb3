import { expect, it } from 'vitest';
import { drawnBranches, MAX_DRAWN, openedAtFirst, withOpened } from './folding';
import { layOut } from './layout';
import { buildTree, pathTo } from './tree';

const ALL = { hiddenTypes: [], severities: [] };

function node(key: string, type, parentKeys: string[] = [], severity = null) {
  return { key, label: key, type, parentKeys, detail: null, riskCount: severity ? 1 : 0, severity };
}

const SMALL = [
  node('a.example', 'DOMAIN'),
  node('www', 'SUB_DOMAIN', ['a.example']),
  node('shop', 'SUB_DOMAIN', ['a.example']),
  node('blog', 'SUB_DOMAIN', ['a.example']),
  node('address', 'IP_ADDRESS', ['www', 'shop']),
  node('443', 'PORT', ['address'], 'HIGH'),
  node('80', 'PORT', ['address'], 'LOW'),
  node('orphans', 'ORPHANED_IP_ADDRESSES'),
  node('stray', 'IP_ADDRESS', ['orphans']),
  node('22', 'PORT', ['stray']),
];

const chainTo = (tree, key: string) => pathTo(tree.byKey.get(key)).map((branch) => branch.key);

it('places a node once, remembers its other parents, and carries the worst severity up', () => {
  const tree = buildTree(SMALL, ALL);
  expect(chainTo(tree, '443')).toEqual(['a.example', 'www', 'address', '443']);
  expect(tree.byKey.get('address').alsoFrom).toEqual(['shop']);
  expect(tree.byKey.get('a.example')).toMatchObject({ size: 6, worst: 'HIGH' });
});

it('hangs what was under a hidden type from the nearest node that is left', () => {
  const tree = buildTree(SMALL, { ...ALL, hiddenTypes: ['IP_ADDRESS', 'ORPHANED_IP_ADDRESSES'] });
  expect(chainTo(tree, '443')).toEqual(['a.example', 'www', '443']);
  expect(tree.byKey.has('22')).toBe(false);
});

it('keeps only the chosen severities, and every way to them', () => {
  const { byKey } = buildTree(SMALL, { ...ALL, severities: ['HIGH'] });
  expect([...byKey.keys()].sort()).toEqual(['443', 'a.example', 'address', 'shop', 'www']);
});

it('never draws too many of 10,000, lets each be reached, and lets none overlap', () => {
  const names = Array.from({ length: 9999 }, (_, index) =>
    node(`host-${index}`, 'SUB_DOMAIN', ['a.example']),
  );
  const tree = buildTree([SMALL[0], ...names], ALL);
  let opened = openedAtFirst(tree);
  for (let index = 0; index < names.length; index += 97) {
    const branch = tree.byKey.get(names[index].key);
    opened = withOpened(tree, opened, branch.parent);
    const drawn = drawnBranches(tree, opened);
    expect(drawn.includes(branch)).toBe(true);
    expect(drawn.length).toBeLessThanOrEqual(MAX_DRAWN);
  }
  const placed = layOut(tree, opened, 48).sort((a, b) => a.x - b.x || a.y - b.y);
  const gaps = placed
    .slice(1)
    .flatMap((place, index) => (place.x === placed[index].x ? place.y - placed[index].y : []));
  expect(Math.min(...gaps)).toBeGreaterThan(47.9);
});
