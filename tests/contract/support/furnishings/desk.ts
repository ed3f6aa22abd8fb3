import { dataOf } from '../replies';
import { raiseUncertain } from '../sightings';
import type { Furnishing } from './furnishing';

export const desk: Furnishing = {
  async furnish(demo, { company, label }) {
    const reviewItem = await raiseUncertain(demo, company, `Uncertain ${label}`);
    await dataOf(demo.staff.post(`/v1/review-queue/${reviewItem}/reject`));
    return { reviewItem };
  },
  collections: { conversations: 'comment', 'review-queue': 'reviewItem' },
  idTypes: { review: 'ReviewItem' },
};
