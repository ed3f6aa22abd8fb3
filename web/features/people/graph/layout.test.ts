import { describe, expect, it } from 'vitest';
import { directLayout } from './direct-layout';
import { forceLayout } from './force-layout';
import { shapeOf } from './shape';

/** Each person is in one of the shared risks. Every fifth also has one alone, and every seventh none. */
function graphOf(peopleCount: number, sharedCount: number) {
  const people = Array.from({ length: peopleCount }, (_, index) => ({ uuid: `p${index}` }));
  const links = people.flatMap(({ uuid: from }, index) => {
    const own = index % 5 === 0 ? [{ from, to: `own${index}` }] : [];
    return index % 7 === 6 ? [] : [{ from, to: `r${index % sharedCount}` }, ...own];
  });
  return {
    people,
    links,
    risks: [...new Set(links.map(({ to }) => to))].map((uuid) => ({ uuid })),
  };
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

it('sizes nodes from 30 to 200', () => {
  const { radii } = shapeOf(graphOf(1000, 1));
  expect([Math.min(...radii), Math.max(...radii)]).toEqual([30, 200]);
});

describe.each([directLayout, forceLayout])('%o', (layOut) => {
  it.each([1, 12, 300])('keeps %i people from covering each other or a risk', (count) => {
    const shape = shapeOf(graphOf(count, 6));
    const points = layOut(shape);
    const covering = points.flatMap((a, i) =>
      points.filter((b, j) => i < j && !(distance(a, b) >= shape.radii[i] + shape.radii[j])),
    );
    expect([points.length, covering]).toEqual([shape.radii.length, []]);
  });

  it('draws people nearer their own risks than others', () => {
    const shape = shapeOf(graphOf(300, 6));
    const points = layOut(shape);
    const linked = mean(
      shape.links.map(([person, risk]) => distance(points[person], points[risk])),
    );
    const any = mean(points.flatMap((a) => points.map((b) => distance(a, b))));
    expect(linked).toBeLessThan(any / 2);
  });
});
