import { packEnclose, packSiblings } from 'd3-hierarchy';
import type { Point, Shape } from './shape';

/** Room around a node, for its label. */
export const MARGIN = 70;

/** Who each node is drawn beside: a person beside their worst risk, and an unshared risk with them. */
function clustersOf({ radii, links }: Shape): number[][] {
  const homes = new Map<number, number>();
  for (const [person, risk] of links) if (!homes.has(person)) homes.set(person, risk);
  const centres = new Set(homes.values());
  for (const [person, risk] of links) {
    if (!centres.has(risk) && !homes.has(risk)) homes.set(risk, homes.get(person) ?? risk);
  }
  const clusters = radii.map((_, node) => (homes.has(node) ? [] : [node]));
  for (const [node, home] of homes) clusters[home]?.push(node);
  return clusters.filter((cluster) => cluster.length > 0).sort((a, b) => b.length - a.length);
}

/** Packs clusters side by side, with no simulation. The forces start from it, and it stands in for them. */
export function directLayout(shape: Shape): Point[] {
  const clusters = clustersOf(shape).map((nodes) => {
    const members = packSiblings(
      nodes.map((node) => ({ node, r: (shape.radii[node] ?? 0) + MARGIN })),
    );
    return { members, r: packEnclose(members).r };
  });
  const points = shape.radii.map(() => ({ x: 0, y: 0 }));
  for (const { members, x, y } of packSiblings(clusters)) {
    for (const member of members) points[member.node] = { x: x + member.x, y: y + member.y };
  }
  return points;
}
