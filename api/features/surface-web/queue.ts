import { z } from 'zod';
import type { JobName, Scope } from '../../platform/access/scope';

export const SURFACE_SEARCH: JobName<{ companyUuid: string; since?: string }> = {
  name: 'surface-web-search',
  parse: (data) => z.object({ companyUuid: z.string(), since: z.string().optional() }).parse(data),
};

export const NEWS_REFRESH: JobName<{ feedUuid: string }> = {
  name: 'news-refresh',
  parse: (data) => z.object({ feedUuid: z.string() }).parse(data),
};

/** Looks for the company in the leak-site posts, and in the stored news: all of it, or what came `since`. */
export async function queueSurfaceSearch(
  scope: Scope,
  companyUuid: string,
  since?: string,
): Promise<void> {
  await scope.enqueue(SURFACE_SEARCH, { companyUuid, since });
}
