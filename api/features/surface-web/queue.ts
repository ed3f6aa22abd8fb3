import { z } from 'zod';
import type { JobName, Scope } from '../../platform/access/scope';

export const SURFACE_SEARCH: JobName<{ companyUuid: string }> = {
  name: 'surface-web-search',
  parse: (data) => z.object({ companyUuid: z.string() }).parse(data),
};

/** Looks for the company in the stored news and leak-site posts. */
export function queueSurfaceSearch(scope: Scope, companyUuid: string): Promise<void> {
  return scope.enqueue(SURFACE_SEARCH, { companyUuid });
}
