import { hasFailed, OutboundFailure } from '../platform/outbound/failure';
import type { HttpReply } from '../platform/outbound/http';
import type { Check, CheckResult } from './engine/check';
import { absent, present, type Seen } from './engine/verdicts';
import { bucketOf } from './recognition/buckets';
import { BUCKET_LISTABLE } from './rules/buckets';
import { exchangeOf } from './web/exchanges';

/** Asks for one entry: enough to learn whether anyone may list the bucket. */
function listingOf(value: string, region: string | undefined): URL | undefined {
  const [scheme, name = ''] = value.split('://');
  const [account, container] = name.split('/');
  const listings: Partial<Record<string, string>> = {
    s3: `${name}.s3.amazonaws.com/?max-keys=1`,
    gs: `storage.googleapis.com/${name}?max-keys=1`,
    azure: `${account}.blob.core.windows.net/${container}?restype=container&comp=list&maxresults=1`,
    spaces: region && `${name}.${region}.digitaloceanspaces.com/?max-keys=1`,
  };
  const listing = listings[scheme ?? ''];
  return listing && URL.canParse(`https://${listing}`) ? new URL(`https://${listing}`) : undefined;
}

export const bucketAccess: Check = {
  key: 'bucket-access',
  name: 'Storage bucket access',
  description:
    'Asks the provider, without signing in, whether each bucket lists its files. It fetches no file.',
  category: 'Assets',
  mode: 'passive',
  watches: ['storage_bucket'],
  produces: [],
  rules: [BUCKET_LISTABLE],
  concurrency: 5,
  async run({ value, facts }, { outbound, settings }): Promise<CheckResult> {
    const bucket = facts.bucket ?? bucketOf(value)?.facts.bucket;
    const listing = listingOf(value, bucket?.region);
    if (!bucket || !listing)
      return { gap: 'Its name alone does not say where the provider serves it.' };
    listing.port = String(settings.webPorts.https);
    const isAzure = value.startsWith('azure:');

    let reply: HttpReply;
    try {
      reply = await outbound.request(listing, {
        // No provider's certificate covers a bucket with a dot in its name.
        verify: false,
        maxBytes: 16 * 1024,
        follows: (next) => bucketOf(next.href)?.value === value,
      });
    } catch (error) {
      // An Azure account has a name in DNS only while it exists.
      if (!isAzure || !hasFailed(error, 'unresolved')) throw error;
      return { isAbsent: true, verdicts: absent(BUCKET_LISTABLE, { evidence: error.message }) };
    }
    const { status } = reply;
    const body = reply.body.toString();
    const [, code] = /<Error>.*?<Code>(\w+)<\/Code>/s.exec(body) ?? [];
    const seen = (evidence: string): Seen => ({
      evidence,
      areas: [listing.href],
      exchanges: [exchangeOf(reply, code ?? '[The listing is not kept.]', reply.url.search)],
    });
    if (code === 'NoSuchBucket' || code === 'ContainerNotFound') {
      const verdicts = absent(BUCKET_LISTABLE, seen('The bucket does not exist.'));
      return { isAbsent: true, verdicts };
    }
    const isListed = status === 200 && /<(ListBucketResult|EnumerationResults)\b/.test(body);
    // Azure does not tell a stranger whether a private container exists.
    const isDenied = code && (isAzure ? [401, 403, 404, 409] : [401, 403]).includes(status);
    if (isListed || isDenied) {
      const verdicts = isListed
        ? [present(BUCKET_LISTABLE, seen('The provider listed the bucket without a sign-in.'))]
        : absent(BUCKET_LISTABLE, seen('The provider refused to list the bucket.'));
      return { facts: { bucket: { ...bucket, is_private: !isListed } }, isAbsent: false, verdicts };
    }
    throw new OutboundFailure(
      status >= 500 ? 'unavailable' : 'malformed',
      `${listing.hostname} answered with status ${status}, and neither a listing nor a refusal.`,
    );
  },
};
