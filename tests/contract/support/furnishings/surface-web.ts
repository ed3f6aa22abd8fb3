import { dataOf } from '../replies';
import type { Furnishing } from './furnishing';

export const surfaceWeb: Furnishing = {
  async furnish(_demo, { admin, label }) {
    const term = await dataOf(admin.post('/v1/external-search-terms', { label }));
    return { searchTerm: term.uuid };
  },
  collections: { 'external-search-terms': 'searchTerm' },
  batches: { 'company-search-terms': 'searchTerm' },
  references: { search_term_uuid: 'searchTerm' },
  plainValues: { label: () => crypto.randomUUID() },
};
