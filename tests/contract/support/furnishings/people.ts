import type { Furnishing } from './furnishing';

export const people: Furnishing = {
  async furnish() {
    return {};
  },
};
