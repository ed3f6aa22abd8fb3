import { describe, expect, it } from 'vitest';
import { descriptionProblems, undescribed } from './missing-descriptions';

describe('missing descriptions', () => {
  it('names every kind of type and member that has none, or a blank one', () => {
    const sdl = `
      scalar Day
      interface Named { name: String }
      union Found = Risk
      type Risk { " " age(unit: Unit, "Whole units." round: Boolean): Int }
      "Of time." enum Unit { "24 hours." DAY, WEEK }
      input Span { from: Day }`;
    expect(undescribed(sdl)).toEqual([
      ...['Day', 'Named', 'Named.name', 'Found', 'Risk', 'Risk.age', 'Risk.age(unit:)'],
      ...['Unit.WEEK', 'Span', 'Span.from'],
    ]);
  });

  it('is a problem only when something is missing', () => {
    expect(descriptionProblems('"The root." type Query { "In days." age: Int }')).toEqual([]);
    expect(descriptionProblems('"The root." type Query { age: Int }')).toEqual([
      expect.stringContaining('\n  Query.age\n'),
    ]);
  });
});
