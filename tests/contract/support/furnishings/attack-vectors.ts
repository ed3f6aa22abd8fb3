import type { Furnishing } from './furnishing';

export const attackVectors: Furnishing = {
  async furnish() {
    return {};
  },
};
