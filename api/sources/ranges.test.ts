import { describe, expect, it } from 'vitest';
import { useLab } from '../../tests/lab/checking';
import { contextIn } from '../../tests/lab/context';
import { serveForTest } from '../../tests/lab/web-server';
import { indexProviders } from '../features/sources/providers';
import { fetchAwsRanges } from './aws-ranges';
import { fetchCloudflareRanges } from './cloudflare-ranges';

const lab = useLab();

it('lists each AWS prefix once, shared if any service shares it or a range around it', async () => {
  const ranges = await fetchAwsRanges(contextIn(lab));
  const { index } = indexProviders([ranges]);
  const { cloudFront, storage, backOffice } = lab.addresses;
  expect(ranges).toHaveLength(5);
  expect(
    [cloudFront, storage, backOffice, '2001:db8:a::1'].map((one) => index.find(one)),
  ).toMatchObject([
    { provider: 'AWS CloudFront', isShared: true },
    { provider: 'AWS S3', isShared: true, cidr: `${storage}/30` },
    { provider: 'AWS EC2', isShared: false },
    { provider: 'AWS CloudFront', isShared: true },
  ]);
});

it("reads both of Cloudflare's lists", async () => {
  const cidrs = [`${lab.addresses.cloudflare}/29`, '2001:db8:c::/48'];
  expect(await fetchCloudflareRanges(contextIn(lab))).toEqual(
    cidrs.map((cidr) => ({ cidr, provider: 'Cloudflare', isShared: true })),
  );
});

describe.each([
  ['aws_ranges', fetchAwsRanges],
  ['cloudflare_ranges', fetchCloudflareRanges],
] as const)('%s', (source, fetchRanges) => {
  it.each([
    ['bad_gateway', 'unavailable'],
    ['html', 'unavailable'],
    ['flood', 'too_large'],
  ] as const)('fails on a reply that is %s', async (mode, kind) => {
    lab.sources.set(source, mode);
    await expect(fetchRanges(contextIn(lab))).rejects.toMatchObject({ kind });
  });

  it.each(['', '{"prefixes":[],"ipv6_prefixes":[]}'])(
    'does not take %j for a list',
    async (body) => {
      const url = await serveForTest((_request, response) => response.end(body));
      const access = contextIn(lab, { variables: { [`${source.toUpperCase()}_URL`]: url } });
      await expect(fetchRanges(access)).rejects.toMatchObject({ kind: 'malformed' });
    },
  );
});
