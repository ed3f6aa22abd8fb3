import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { ApiError } from '../../platform/errors';
import { applyScopeChange } from '../scans/service';
import { lockAssets, type Target } from './editing';
import { loadAssets } from './queries';
import type { Asset, Decision } from './schemas';
import type { StoredAsset } from './tables';

interface Rule {
  review: StoredAsset['review'];
  action: string;
  /** Why the decision, once made, has not had its effect. */
  refusal(asset: Asset): string | false;
}

const RULES: Record<Decision, Rule> = {
  approve: {
    review: 'approved',
    action: 'asset.approved',
    refusal: (asset) =>
      !asset.in_scope && `${asset.label} cannot be approved. ${asset.standing_reason}`,
  },
  reject: {
    review: 'rejected',
    action: 'asset.rejected',
    refusal: (asset) =>
      asset.is_seed &&
      `${asset.label} is where discovery starts. Remove it in the scope settings instead.`,
  },
  unreject: {
    review: null,
    action: 'asset.unrejected',
    refusal: (asset) =>
      asset.standing === 'out_of_scope' &&
      `${asset.label} cannot be restored. ${asset.standing_reason}`,
  },
};

/** Records a person's word on whose the assets are, and revises all that hangs from them. */
export async function reviewAssets(
  scope: Scope,
  target: Target,
  decision: Decision,
): Promise<Asset[]> {
  const rule = RULES[decision];
  for (const [companyUuid, assets] of await lockAssets(scope, target)) {
    const subjectUuids = assets
      .filter(({ review }) => (rule.review ? review !== rule.review : review === 'rejected'))
      .map(({ uuid }) => uuid);
    if (subjectUuids.length === 0) continue;
    await scope.db
      .updateTable('assets')
      .set({ review: rule.review })
      .where(isAnyOf('uuid', subjectUuids))
      .execute();
    await audit(scope, { companyUuid, action: rule.action, subjectUuids });
    await applyScopeChange(scope, companyUuid, decision === 'reject' ? 'narrows' : 'widens');
  }
  // Attribution alone knows what outranks a decision. A refusal rolls all of the above back.
  const reviewed = await loadAssets(scope, target.uuids);
  const refusal = reviewed.map((asset) => rule.refusal(asset)).find(Boolean);
  if (refusal) throw new ApiError(422, 'REVIEW_REFUSED', refusal);
  return reviewed;
}
