import { hostOfAsset, isName } from '../assets/hosts';
import type { Attribution, StoredAsset, StoredLink } from '../assets/tables';
import type { Hosting } from './hosting';
import type { ScopeRules } from './rules';

export type Verdict = Pick<Attribution, 'standing' | 'standing_reason'>;

export const IN_SCOPE: Verdict = { standing: 'in_scope', standing_reason: null };

const BY_CLAIM: Record<StoredLink['claim'], Verdict> = {
  theirs: IN_SCOPE,
  used: {
    standing: 'dependency',
    standing_reason: 'It is outside the domains in scope, and one of their names relies on it.',
  },
  uncertain: {
    standing: 'pending',
    standing_reason: 'It was found beside your assets, but nothing proves that it is yours.',
  },
  unproven: {
    standing: 'pending',
    standing_reason:
      'It answers just as the wildcard of its domain does, so it may no longer exist.',
  },
};

/** What scope, a person's decision or its hosting say of an asset, however it was reached. */
export function rulingOn(
  asset: StoredAsset,
  rules: ScopeRules,
  hosting?: Hosting,
): Verdict | undefined {
  const exclusion =
    asset.review === 'rejected'
      ? 'It was marked as not yours.'
      : rules.exclusionOf(hostOfAsset(asset));
  if (exclusion) return { standing: 'out_of_scope', standing_reason: exclusion };
  if (hosting?.sharing && (hosting.isCertain || asset.review !== 'approved')) {
    return { standing: 'dependency', standing_reason: hosting.sharing };
  }
  return asset.review === 'approved' ? IN_SCOPE : undefined;
}

/** What one link says of its target. */
export function verdictOfLink(link: StoredLink, target: StoredAsset, rules: ScopeRules): Verdict {
  const isOwn = isName(target.type) && rules.isOwnName(target.value);
  return isOwn && link.claim !== 'unproven' ? IN_SCOPE : BY_CLAIM[link.claim];
}

/** What an asset inherits from the one that it hangs from, when that is not in scope. */
export function inheritedFrom(parent: Pick<StoredAsset, 'value' | 'standing'>): Verdict {
  const reasons = {
    in_scope: null,
    dependency: `It was reached only through ${parent.value}, which is a dependency.`,
    pending: `It was reached only through ${parent.value}, which awaits approval.`,
    out_of_scope: `It was reached only through ${parent.value}, which is out of scope.`,
    gone: `${parent.value} is gone.`,
  };
  return { standing: parent.standing, standing_reason: reasons[parent.standing] };
}

/** An imported asset is listed on the file's word, unless a ruling or its host says otherwise. */
export function verdictOfImport(ruling: Verdict | undefined, host?: StoredAsset): Verdict {
  return ruling ?? (host ? inheritedFrom(host) : IN_SCOPE);
}
