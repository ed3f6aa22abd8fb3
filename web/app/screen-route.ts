import { useMatches, type LazyRouteFunction, type RouteObject } from 'react-router';
import { checkConnection } from '../ui/connection';
import { CrashScreen, ScreenError } from './error-screens';
import type { RouteRules } from './guards';

export type Lazy = LazyRouteFunction<RouteObject>;

/** The router shows nothing at all for code that fails to download, as it may after an upgrade. */
export function orCrash(load: Lazy): Lazy {
  return () =>
    load().catch(() => {
      void checkConnection();
      return { Component: CrashScreen };
    });
}

export function screen(path: string, lazy: Lazy, rules: RouteRules = {}): RouteObject {
  return { path, lazy: orCrash(lazy), handle: rules, ErrorBoundary: ScreenError };
}

function isRules(handle: unknown): handle is RouteRules {
  return typeof handle === 'object' && handle !== null;
}

/** Those of the current screen. */
export function useRouteRules(): RouteRules {
  const handle = useMatches().at(-1)?.handle;
  return isRules(handle) ? handle : {};
}
