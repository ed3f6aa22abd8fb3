import type { Severity } from '../../ui/badges';

export type NodeType =
  'DOMAIN' | 'SUB_DOMAIN' | 'IP_ADDRESS' | 'ORPHANED_IP_ADDRESSES' | 'SHARED_IP_ADDRESSES' | 'PORT';

export interface GraphNode {
  readonly key: string;
  readonly parentKeys: readonly string[];
  readonly type: NodeType;
  readonly label: string;
  readonly detail: string | null | undefined;
  readonly riskCount: number;
  readonly severity: Severity | null | undefined;
}

/** A node in its one place in the tree, or a bundle of siblings that are too many to list. */
export interface Branch {
  key: string;
  label: string;
  /** Absent for a bundle. */
  node?: GraphNode;
  parent?: Branch;
  /** The other nodes that it hangs from. */
  alsoFrom: string[];
  children: Branch[];
  /** How many nodes are below it, at any depth. */
  size: number;
  /** The worst on it or below it. */
  worst?: Severity;
}

export interface Tree {
  /** Not drawn: its children are the tops. */
  root: Branch;
  byKey: Map<string, Branch>;
}

export interface TreeFilter {
  hiddenTypes: readonly NodeType[];
  /** With any chosen, only their nodes are kept, and what leads to them. */
  severities: readonly Severity[];
}

const MAX_SIBLINGS = 20;
const WORST_FIRST: Severity[] = ['CRITICAL', 'HIGH', 'MEDIUM', 'LOW', 'INFORMATIONAL'];

function newBranch(key: string, label: string, node?: GraphNode): Branch {
  return { key, label, node, alsoFrom: [], children: [], size: 0 };
}

/** The nodes that are left, each with the nearest ones left above it. */
function filtered(
  nodes: readonly GraphNode[],
  { hiddenTypes, severities }: TreeFilter,
): GraphNode[] {
  const byKey = new Map(nodes.map((node) => [node.key, node]));
  const parentsOf = (node: GraphNode): GraphNode[] =>
    node.parentKeys.flatMap((key) => byKey.get(key) ?? []);
  const isHidden = ({ type }: GraphNode): boolean =>
    hiddenTypes.includes(type === 'SHARED_IP_ADDRESSES' ? 'IP_ADDRESS' : type);
  const isOrphan = (node: GraphNode): boolean =>
    node.type === 'ORPHANED_IP_ADDRESSES' || parentsOf(node).some(isOrphan);
  const shownAbove = (node: GraphNode): string[] =>
    parentsOf(node).flatMap((parent) => (isHidden(parent) ? shownAbove(parent) : parent.key));

  const wanted = new Set(
    nodes.filter(
      ({ severity }) => severities.length === 0 || (severity && severities.includes(severity)),
    ),
  );
  if (severities.length > 0)
    for (const node of wanted) for (const parent of parentsOf(node)) wanted.add(parent);
  const hidesOrphans = hiddenTypes.includes('ORPHANED_IP_ADDRESSES');
  return nodes
    .filter((node) => wanted.has(node) && !isHidden(node) && !(hidesOrphans && isOrphan(node)))
    .map((node) =>
      hiddenTypes.length > 0 ? { ...node, parentKeys: [...new Set(shownAbove(node))] } : node,
    );
}

function endLabel(branch: Branch, end: 0 | -1): string {
  const inner = branch.node ? undefined : branch.children.at(end);
  if (inner) return endLabel(inner, end);
  return branch.node?.type === 'SUB_DOMAIN' ? (branch.label.split('.')[0] ?? '') : branch.label;
}

function bundled(siblings: Branch[]): Branch[] {
  if (siblings.length <= MAX_SIBLINGS) return siblings;
  const bundles: Branch[] = [];
  for (let start = 0; start < siblings.length; start += MAX_SIBLINGS) {
    const children = siblings.slice(start, start + MAX_SIBLINGS);
    const bundle = { ...newBranch(`bundle:${children[0]?.key}`, ''), children };
    bundles.push({ ...bundle, label: `${endLabel(bundle, 0)} – ${endLabel(bundle, -1)}` });
  }
  return bundled(bundles);
}

export function buildTree(nodes: readonly GraphNode[], filter: TreeFilter): Tree {
  const root = newBranch('', '');
  const byKey = new Map(
    filtered(nodes, filter).map((node) => [node.key, newBranch(node.key, node.label, node)]),
  );
  for (const branch of byKey.values()) {
    const [first = '', ...others] = branch.node?.parentKeys.filter((key) => byKey.has(key)) ?? [];
    branch.alsoFrom = others;
    (byKey.get(first) ?? root).children.push(branch);
  }
  const settle = (branch: Branch): void => {
    branch.children = bundled(branch.children);
    const severities = new Set([branch.node?.severity]);
    for (const child of branch.children) {
      child.parent = branch === root ? undefined : branch;
      byKey.set(child.key, child);
      settle(child);
      branch.size += child.size + (child.node ? 1 : 0);
      severities.add(child.worst);
    }
    branch.worst = WORST_FIRST.find((severity) => severities.has(severity));
  };
  settle(root);
  return { root, byKey };
}

/** From its top down to the branch itself. */
export function pathTo(branch: Branch | undefined): Branch[] {
  return branch ? [...pathTo(branch.parent), branch] : [];
}
