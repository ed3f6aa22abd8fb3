import type { Edge, Node } from 'vis-network/peer';
import { colourReader } from '../../ui/canvas-colours';
import { countOf, formatNumber, titleCase } from '../../ui/format';
import type { Opened } from './folding';
import { NODE_WIDTH, type Placed } from './layout';
import { pathTo, type Branch, type NodeType } from './tree';

export const TYPE_LABELS: Record<NodeType, string> = {
  DOMAIN: 'Domain',
  SUB_DOMAIN: 'Sub-domain',
  IP_ADDRESS: 'IP address',
  ORPHANED_IP_ADDRESSES: 'Orphaned IPs',
  SHARED_IP_ADDRESSES: 'Shared IP addresses',
  PORT: 'Port',
};

export interface Look {
  opened: Opened;
  selected: Branch | undefined;
  showsDetails: boolean;
}

const LINE_LENGTH = 27;

function shortened(text: string): string {
  return text.length > LINE_LENGTH ? `${text.slice(0, LINE_LENGTH - 1)}…` : text;
}

function backgroundOf({ node }: Branch): string {
  if (node?.type === 'DOMAIN') return 'bg.emphasized';
  return node?.type === 'SUB_DOMAIN' ? 'bg.muted' : 'bg.panel';
}

export function nameOf({ node, label }: Branch): string {
  return node?.type === 'PORT' ? `Port ${label}` : label;
}

/** Its name, and beneath that whatever its colour or its being closed needs to have said. */
function textOf(branch: Branch, isClosed: boolean, showsDetails: boolean): string {
  const { node, worst, size } = branch;
  const own = node?.severity && `${countOf(node.riskCount, 'risk')}, ${titleCase(node.severity)}`;
  const within = `+${formatNumber(size)} inside${worst ? `, ${titleCase(worst)}` : ''}`;
  const detail = showsDetails && node?.detail;
  return [nameOf(branch), detail, isClosed ? within : own]
    .flatMap((line) => (line ? shortened(line) : []))
    .join('\n');
}

/** The selected branch, what leads to it, and what hangs from it. */
function chainOf(selected: Branch, placed: Placed[]): Set<string> {
  const above = placed
    .filter(({ branch }) => selected.alsoFrom.includes(branch.key))
    .map(({ branch }) => branch);
  const chain = new Set([selected, ...above].flatMap(pathTo).map(({ key }) => key));
  const below = new Set([selected.key]);
  for (const { branch } of placed.toSorted((left, right) => left.x - right.x)) {
    if ([branch.parent?.key ?? '', ...branch.alsoFrom].some((key) => below.has(key)))
      below.add(branch.key);
  }
  return new Set([...chain, ...below]);
}

export function draw(
  placed: Placed[],
  { opened, selected, showsDetails }: Look,
): { nodes: Node[]; edges: Edge[] } {
  const colour = colourReader();
  const drawn = new Set(placed.map(({ branch }) => branch.key));
  const chain = selected && chainOf(selected, placed);
  const nodes = placed.map(({ branch, x, y }): Node => {
    const isClosed = branch.children.length > 0 && !opened.has(branch.key);
    const severity = isClosed ? branch.worst : branch.node?.severity;
    const isAside = chain !== undefined && !chain.has(branch.key);
    const isGroup = !branch.node || branch.node.type.endsWith('ADDRESSES');
    return {
      id: branch.key,
      x,
      y,
      label: textOf(branch, isClosed, showsDetails),
      widthConstraint: { minimum: NODE_WIDTH - 20 },
      borderWidth: branch === selected ? 3 : severity && !isAside ? 2 : 1,

      shapeProperties: {
        borderDashes: isGroup && [4, 3],
        borderRadius: branch.node?.type === 'PORT' ? 14 : 5,
      },
      color: {
        background: colour(isAside ? 'bg.sunken' : backgroundOf(branch)),
        border: colour(
          branch === selected
            ? 'fg'
            : severity
              ? `${severity.toLowerCase()}.solid`
              : isAside
                ? 'border'
                : 'border.emphasized',
        ),
      },
      font: { color: colour(isAside ? 'fg.subtle' : 'fg') },
    };
  });
  const edges = placed.flatMap(({ branch }) =>
    [branch.parent?.key ?? '', ...branch.alsoFrom]
      .filter((from) => drawn.has(from))
      .map((from): Edge => {
        const isLit = chain?.has(from) && chain.has(branch.key);
        return {
          id: `${from} ${branch.key}`,
          from,
          to: branch.key,
          width: isLit ? 2 : 1,
          color: { color: colour(isLit ? 'brand.fg' : 'border.emphasized') },
        };
      }),
  );
  return { nodes, edges };
}
