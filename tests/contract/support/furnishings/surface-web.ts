import type { Furnishing } from './furnishing';

export const surfaceWeb: Furnishing = {
  async furnish() {
    return {};
  },
};
