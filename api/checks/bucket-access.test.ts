import { expect, it } from 'vitest';
import { useCheck } from '../../tests/lab/checking';
import { bucketAccess } from './bucket-access';

const { lab, run } = useCheck(bucketAccess);

const look = (value: string) => run({ type: 'storage_bucket', value });

it.each([
  ['s3://lanternworks-media', false],
  ['s3://lanternworks-files', true],
  ['gs://widget-vendor-assets', true],
])('learns whether %s is private', async (value, is_private) => {
  expect(await look(value)).toMatchObject({
    isAbsent: false,
    facts: { bucket: { is_private } },
    verdicts: [{ rule: { key: 'bucket-listable' }, isPresent: !is_private }],
  });
});

it.each(['s3://lanternworks-gone', 'azure://lanternworks/files'])(
  'finds that %s does not exist',
  async (value) => {
    expect(await look(value)).toMatchObject({ isAbsent: true, verdicts: [{ isPresent: false }] });
  },
);

it('does not take any other page for a listing', async () => {
  await lab.dns.add('intercepted.s3.amazonaws.com', 'A', lab.addresses.web);
  await expect(look('s3://intercepted')).rejects.toThrow(/neither a listing nor a refusal/);
});

it('cannot find a Space without its region', async () => {
  expect(await look('spaces://lanternworks')).toEqual({ gap: expect.stringContaining('where') });
});
