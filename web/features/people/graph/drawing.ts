import type { Edge, Node, Options } from 'vis-network/peer';
import { SEVERITIES } from '../../../ui/badges';
import { colourReader } from '../../../ui/canvas-colours';
import { titleCase } from '../../../ui/format';
import { IDENTITY_PALETTES, IDENTITY_TYPES } from '../labels';
import type { Graph } from './shape';
import type { Layout } from './use-layout';

const LINE_LENGTH = 20;
const FONT_SIZE = 20;

/** At most two lines, broken between words. */
function wrapped(text: string): string {
  if (text.length <= LINE_LENGTH) return text;
  const space = text.lastIndexOf(' ', LINE_LENGTH);
  const at = space > 0 ? space : LINE_LENGTH;
  const rest = text.slice(at).trim();
  return `${text.slice(0, at)}\n${rest.length > LINE_LENGTH ? `${rest.slice(0, LINE_LENGTH - 1)}…` : rest}`;
}

/** People are rings and risks are filled, as both use the severities' colours. */
export function optionsOf(): Options {
  const colour = colourReader();
  const paint = (background: string, border: string): Node['color'] => ({
    background: colour(background),
    border: colour(border),
    highlight: { background: colour(background), border: colour('fg') },
  });
  const people = IDENTITY_TYPES.map((type): [string, Node] => [
    type,
    { color: paint('bg.panel', `${IDENTITY_PALETTES[type]}.solid`), borderWidth: 6 },
  ]);
  const risks = SEVERITIES.map((severity): [string, Node] => {
    const solid = `${severity.toLowerCase()}.solid`;
    return [severity, { color: paint(solid, solid), shape: 'hexagon' }];
  });
  return {
    physics: false,
    layout: { improvedLayout: false },
    interaction: { selectable: false },
    groups: Object.fromEntries([...people, ...risks]),
    nodes: {
      shape: 'dot',
      borderWidthSelected: 8,
      font: {
        size: FONT_SIZE,
        face: "'Inter Variable', system-ui, sans-serif",
        color: colour('fg'),
        strokeWidth: 5,
        strokeColor: colour('bg.sunken'),
      },
      labelHighlightBold: false,
    },
    edges: {
      smooth: false,
      width: 2,
      selectionWidth: 3,
      color: { color: colour('border.emphasized'), highlight: colour('brand.fg'), inherit: false },
    },
  };
}

export function nodesOf({ people, risks }: Graph, { shape, points }: Layout): Node[] {
  const nodes = [
    ...people.map(({ uuid, label, identityType, isVip }) => ({
      id: uuid,
      label: wrapped(label) + (isVip ? '\nVIP' : ''),
      group: identityType,
    })),
    ...risks.map(({ uuid, label, severity, isGuarded }) => ({
      id: uuid,
      label: `${wrapped(label)}\n${titleCase(severity)}${isGuarded ? ', guarded' : ''}`,
      group: severity,
    })),
  ];
  return nodes.map((node, index) => {
    const size = shape.radii[index] ?? 0;
    // A large risk's label can be read from as far out as the risk is seen.
    const font = size > 3 * FONT_SIZE && { font: { size: size * 0.6 } };
    return { ...node, ...points[index], size, ...font };
  });
}

export function edgesOf({ links }: Graph): Edge[] {
  return links.map(({ from, to }, id) => ({ id, from, to }));
}
