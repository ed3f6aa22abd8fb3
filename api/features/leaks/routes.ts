import type { Route } from '../../platform/http/route';

export const leakRoutes: Route[] = [];
