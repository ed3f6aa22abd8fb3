import type { Loaders } from '../../loaders';
import type { RiskModel } from '../../models';

/** For a reference that stands for a published risk. By uuid alone, a reviewer is also given the others. */
export async function publishedRisk(loaders: Loaders, uuid: string): Promise<RiskModel | null> {
  const risk = await loaders.byUuid('/v1/risks', uuid);
  return risk?.review_status === 'approved' ? risk : null;
}
