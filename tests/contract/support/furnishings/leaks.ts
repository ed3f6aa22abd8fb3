import type { Furnishing } from './furnishing';

export const leaks: Furnishing = {
  async furnish() {
    return {};
  },
};
