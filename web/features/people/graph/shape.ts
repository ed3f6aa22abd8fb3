import type { Explorer_graph$data } from '../../../__generated__/Explorer_graph.graphql';

export type Graph = Pick<Explorer_graph$data, 'people' | 'risks' | 'links'>;
export type GraphPerson = Graph['people'][number];
export type GraphRisk = Graph['risks'][number];
export type GraphLink = Graph['links'][number];

/** A graph as the layout sees it. Its nodes are the people and then the risks, by position. */
export interface Shape {
  radii: number[];
  /** A person's come worst first. */
  links: [person: number, risk: number][];
}

export interface Point {
  x: number;
  y: number;
}

const [MIN_SIZE, MAX_SIZE] = [30, 200];
const GROWTH = 12;

/** A person has the smallest size, and a risk grows with the people who share it. */
export function shapeOf({ people, risks, links }: Graph): Shape {
  const positions = new Map([...people, ...risks].map(({ uuid }, index) => [uuid, index]));
  const sharers = new Map<string, number>();
  for (const { to } of links) sharers.set(to, (sharers.get(to) ?? 0) + 1);
  const sizeOf = ({ uuid }: GraphRisk): number =>
    Math.min(MAX_SIZE, MIN_SIZE + GROWTH * Math.sqrt(Math.max(0, (sharers.get(uuid) ?? 0) - 1)));
  return {
    radii: [...people.map(() => MIN_SIZE), ...risks.map(sizeOf)],
    links: links.map(({ from, to }) => [positions.get(from) ?? 0, positions.get(to) ?? 0]),
  };
}
