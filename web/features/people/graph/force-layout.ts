import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { directLayout, MARGIN } from './direct-layout';
import type { Point, Shape } from './shape';

const [MIN_TICKS, MAX_TICKS] = [50, 1500];
/** Nodes times ticks. A large graph cools sooner, which its start in clusters makes up for. */
const WORK = 60_000;

type Body = Point & { radius: number };

export function forceLayout(shape: Shape): Point[] {
  const bodies = directLayout(shape).map((point, node) => ({
    ...point,
    radius: shape.radii[node] ?? 0,
  }));
  const ticks = Math.round(Math.min(MAX_TICKS, Math.max(MIN_TICKS, WORK / bodies.length)));
  const links = shape.links.map(([source, target]) => ({
    source,
    target,
    length: (shape.radii[source] ?? 0) + (shape.radii[target] ?? 0) + 2 * MARGIN,
  }));
  const simulation = forceSimulation<Body>(bodies).stop();
  simulation
    .alphaDecay(1 - simulation.alphaMin() ** (1 / ticks))
    .force(
      'links',
      forceLink<Body, (typeof links)[number]>(links).distance((link) => link.length),
    )
    .force('charge', forceManyBody().strength(-900).theta(1.4))
    .force(
      'room',
      forceCollide<Body>((body) => body.radius + MARGIN),
    )
    // Stronger upright than across, as the canvas is wider than it is high.
    .force('across', forceX().strength(0.025))
    .force('upright', forceY().strength(0.07))
    .tick(ticks);
  return bodies.map(({ x, y }) => ({ x, y }));
}
