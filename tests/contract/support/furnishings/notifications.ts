import { alertsTold } from '../alerts';
import { dataOf } from '../replies';
import type { Furnishing } from './furnishing';

export const notifications: Furnishing = {
  async furnish(demo, { admin }) {
    await alertsTold(demo);
    const [newest] = await dataOf(admin.get('/v1/notifications'));
    return { notification: newest.uuid };
  },
  collections: { notifications: 'notification' },
  batches: { 'company-email-notifications': 'company' },
  sharedTables: ['untold_events'],
};
