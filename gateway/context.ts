import { Loaders } from './loaders';
import type { ViewerModel } from './models';
import type { Upstream } from './upstream';

/** What every resolver of one request shares. */
export interface Context {
  api: Upstream;
  loaders: Loaders;
  viewer(): Promise<ViewerModel>;
  /** What in a licence stood in the way of this request's mutations. */
  obstacles: { limit?: string | null; message: string }[];
  /** Drops whatever has been loaded, after a write. */
  forget(): void;
}

export function createContext(api: Upstream): Context {
  const loaders = new Loaders(api);
  let viewer: Promise<ViewerModel> | undefined;
  return {
    api,
    loaders,
    obstacles: [],
    viewer: () => (viewer ??= api.get('/v1/users/me').then(({ data }) => data)),
    forget() {
      viewer = undefined;
      loaders.clear();
    },
  };
}
