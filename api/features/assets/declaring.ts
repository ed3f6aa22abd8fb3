import { accountOf, repositoryOf } from '../../checks/recognition/accounts';
import { bucketOf } from '../../checks/recognition/buckets';
import type { Recognised } from '../../checks/recognition/recognised';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { insertMany, updateMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import { ApiError, found, invalid } from '../../platform/errors';
import { now } from '../../platform/time';
import { requireCompany } from '../companies/selection';
import { needsProof } from '../inventory/monitoring';
import { loadScopeRules } from '../inventory/rules';
import { applyScopeChange } from '../scans/service';
import { lockAssets, type Target } from './editing';
import { hostOfAsset, normaliseHost } from './hosts';
import { loadAssets } from './queries';
import type { Asset } from './schemas';
import { assetsByValue, lockInventory, newAsset } from './service';

/** A web application is a site's origin: a pasted address loses its path and credentials. */
function applicationOf(text: string): Recognised | undefined {
  const address = text.includes('://') ? text : `https://${text}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) return undefined;
  const url = new URL(address);
  url.hostname = url.hostname.replace(/\.$/, '');
  return /[.:]/.test(normaliseHost(url.hostname) ?? '')
    ? { value: url.origin, facts: {} }
    : undefined;
}

const DECLARABLE = {
  web_application: {
    noun: 'Web application',
    parse: applicationOf,
    advice: 'Enter a web address, such as https://app.example.com.',
  },
  storage_bucket: {
    noun: 'Storage bucket',
    parse: bucketOf,
    advice:
      'Enter the address of a bucket at Amazon S3, Google Cloud Storage, Azure Blob Storage or DigitalOcean Spaces, such as s3://example-assets.',
  },
  git_repository: {
    noun: 'Git repository',
    parse: repositoryOf,
    advice:
      'Enter the address of a repository at GitHub, GitLab, Bitbucket or Codeberg, such as https://github.com/example/site.',
  },
  social_media_account: {
    noun: 'Social media account',
    parse: accountOf,
    advice:
      "Enter the address of the account's page on a known platform, such as https://www.linkedin.com/company/example.",
  },
};
export type DeclarableType = keyof typeof DECLARABLE;

/** Adds an asset on a person's word. One that was gone, doubtful or a dependency is taken over. */
export async function declareAsset(
  scope: Scope,
  type: DeclarableType,
  given: { value: string; company_uuid?: string },
): Promise<Asset> {
  const { noun, parse, advice } = DECLARABLE[type];
  const companyUuid = await requireCompany(scope, given.company_uuid);
  const recognised = parse(given.value);
  if (!recognised) throw invalid('value', advice);
  const { value, facts } = recognised;
  const host = hostOfAsset({ type, value });

  await lockInventory(scope, companyUuid);
  if (needsProof({ type, value }, await loadScopeRules(scope, companyUuid))) {
    throw invalid(
      'value',
      'A site on a port of its own can be added only under a verified domain or in an authorised range.',
    );
  }
  const stored = await assetsByValue(scope, companyUuid, [value, host]);
  const known = stored.get(value);
  if (known && (known.standing === 'in_scope' || known.type !== type)) {
    throw invalid('value', `${noun} already exists.`, 'DUPLICATE');
  }
  const declared = known
    ? { ...known, is_declared: true, is_absent: false }
    : newAsset({
        company_uuid: companyUuid,
        type,
        value,
        facts,
        parent_uuid: stored.get(host)?.uuid ?? null,
        is_declared: true,
        source: 'manual',
        first_seen_at: now(),
      });
  if (known) await updateMany(scope.db, 'assets', ['is_declared', 'is_absent'], [declared]);
  else await insertMany(scope.db, 'assets', [declared]);
  await audit(scope, {
    companyUuid,
    action: 'asset.created',
    subjectUuids: [declared.uuid],
    changes: { type, value },
  });
  await applyScopeChange(scope, companyUuid, 'widens');

  const asset = found((await loadAssets(scope, [declared.uuid]))[0], 'Asset');
  if (!asset.in_scope) throw invalid('value', `It is out of scope. ${asset.standing_reason}`);
  return asset;
}

/** Takes a person's word back. The asset's history stays, as does whatever a check also finds. */
export async function withdrawAssets(scope: Scope, target: Target): Promise<number> {
  for (const [companyUuid, assets] of await lockAssets(scope, target)) {
    const discovered = assets.find((asset) => !asset.is_declared);
    if (discovered) {
      const message = `${discovered.value} was not added by hand. Mark it as not yours instead.`;
      throw new ApiError(422, 'NOT_DECLARED', message);
    }
    const subjectUuids = assets.map(({ uuid }) => uuid);
    await scope.db
      .updateTable('assets')
      .set({ is_declared: false })
      .where(isAnyOf('uuid', subjectUuids))
      .execute();
    await audit(scope, { companyUuid, action: 'asset.deleted', subjectUuids });
    await applyScopeChange(scope, companyUuid, 'narrows');
  }
  return new Set(target.uuids).size;
}
