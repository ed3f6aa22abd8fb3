import type { Context } from '../../context';
import type { MediaModel } from './models';

/** The resolver for the `media` of any row that has one. */
export function mediaOf(
  row: { media_uuid: string | null },
  _args: unknown,
  { loaders }: Context,
): Promise<MediaModel | null> {
  return loaders.byUuid('/v1/media', row.media_uuid);
}
