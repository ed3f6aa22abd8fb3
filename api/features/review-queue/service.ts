import { requirePermission } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { ApiError } from '../../platform/errors';
import { reviewAssets } from '../assets/review';
import type { Decision } from '../assets/schemas';
import { lockInventory } from '../assets/service';
import { decide, lockRisks } from '../risks/triage';
import { lockAssessment } from '../supplier-ratings/ledger';
import { reviewFinding } from '../supplier-ratings/review';
import { listReviewItems } from './queries';
import type { ReviewItem } from './schemas';

const REVIEW_AFTER = { approve: 'approved', reject: 'rejected', unreject: 'pending' } as const;

async function loadAll(scope: Scope, uuids: string[]): Promise<ReviewItem[]> {
  const { data } = await listReviewItems(scope, { uuids, sort_by: 'created_at' });
  const asked = new Set(uuids).size;
  if (data.length === asked) return data;
  const missing = asked === 1 ? 'It is' : `${asked - data.length} of the ${asked} are`;
  throw new ApiError(
    404,
    'NOT_FOUND',
    `${missing} not in the review queue, so nothing was changed. Somebody else may have decided.`,
  );
}

/** Applies one decision to items of any kinds and companies: all or nothing. */
export async function decideReviews(
  scope: Scope,
  uuids: string[],
  decision: Decision,
  seenAs?: ReviewItem['status'],
): Promise<number> {
  const before = await loadAll(scope, uuids);
  const ownersIn = (column: 'company_uuid' | 'assessment_uuid'): string[] =>
    [...new Set(before.flatMap((item) => item[column] ?? []))].sort();
  // All of them first and in order, so that two reviewers neither deadlock nor overrule each other.
  for (const uuid of ownersIn('company_uuid')) await lockInventory(scope, uuid);
  for (const uuid of ownersIn('assessment_uuid')) await lockAssessment(scope, uuid);
  const items = await loadAll(scope, uuids);
  const moved = items.find(({ status }) => seenAs && status !== seenAs);
  if (moved) {
    const deed = moved.status === 'rejected' ? 'rejected' : 'unrejected';
    const message = `Somebody else has ${deed} “${moved.name}”, so nothing was changed.`;
    throw new ApiError(409, 'CONFLICT', message);
  }
  if (decision === 'unreject' && items.some(({ status }) => status !== 'rejected'))
    throw new ApiError(409, 'CONFLICT', 'Only a rejected record can be unrejected.');

  const review = REVIEW_AFTER[decision];
  const uuidsOf = (kind: ReviewItem['kind']): string[] =>
    items.filter((item) => item.kind === kind).map(({ uuid }) => uuid);
  // Risks go before assets, as rejecting an asset takes its risks out of reach.
  const [risks, assets] = [uuidsOf('risk'), uuidsOf('asset')];
  if (risks.length > 0) await decide(scope, await lockRisks(scope, risks), { review });
  if (assets.length > 0) {
    requirePermission(scope.actor, 'assets:approve');
    await reviewAssets(scope, { uuids: assets }, decision);
  }
  for (const uuid of uuidsOf('supplier_finding')) {
    requirePermission(scope.actor, 'suppliers:approve');
    await reviewFinding(scope, uuid, review);
  }
  return items.length;
}
