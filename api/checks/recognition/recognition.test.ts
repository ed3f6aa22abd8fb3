import { expect, it } from 'vitest';
import { accountOf, repositoryOf } from './accounts';
import { carriesBrand } from './brands';
import { bucketOf } from './buckets';
import { softwareInPage } from './software';

it.each([
  [' S3://Acme-Files/logo.png', 's3://acme-files'],
  ['files.acme.example.s3-website-eu-west-1.amazonaws.com.', 's3://files.acme.example'],
  ['https://s3.dualstack.us-east-1.amazonaws.com/acme/a.js', 's3://acme'],
  ['//acme.storage.googleapis.com/a.js', 'gs://acme'],
  ['https://storage.googleapis.com/storage/v1/b/acme/o', 'gs://acme'],
  ['https://acme.blob.core.windows.net/media/a.png', 'azure://acme/media'],
  ['acme.z13.web.core.windows.net', 'azure://acme/$web'],
  ['https://acme.ams3.cdn.digitaloceanspaces.com', 'spaces://acme'],
  ['https://acme.s3.amazonaws.com.elsewhere.example/', undefined],
  ['s3.amazonaws.com', undefined],
  ['s3://a b', undefined],
  ['constructor://acme', undefined],
])('reads the bucket in %s', (text, value) => {
  expect(bucketOf(text)?.value).toBe(value);
});

it.each([
  ['http://mobile.twitter.com/Acme/status/1', 'https://x.com/acme'],
  ['uk.linkedin.com/company/acme/about?trk=1', 'https://linkedin.com/company/acme'],
  ['https://github.com/orgs/Acme/people', 'https://github.com/acme'],
  ['https://www.youtube.com/@Acme', 'https://youtube.com/@acme'],
  ['https://youtube.com/channel/UCaB_1', 'https://youtube.com/channel/UCaB_1'],
  ['https://x.com/share?url=acme', undefined],
  ['https://facebook.com/sharer.php?u=acme', undefined],
  ['https://pinterest.com/pin/create/button/', undefined],
  ['https://youtube.com/watch?v=acme', undefined],
  ['https://docs.github.com/en', undefined],
  ['https://notx.com/acme', undefined],
])('reads the account in %s', (url, value) => {
  expect(accountOf(url)?.value).toBe(value);
});

it.each([
  ['git@github.com:Acme/Site.git', 'https://github.com/acme/site'],
  ['https://github.com/acme/site/blob/main/a.ts', 'https://github.com/acme/site'],
  ['https://gitlab.com/acme/web/site/-/issues', 'https://gitlab.com/acme/web/site'],
  ['https://github.com/acme', undefined],
  ['https://github.com/features/actions', undefined],
  ['https://x.com/acme/status', undefined],
])('reads the repository in %s', (url, value) => {
  expect(repositoryOf(url)?.value).toBe(value);
});

it.each([
  ['prod-lantern-works', 'www.lanternworks.co.uk', true],
  ['lanternworkshq', 'lantern-works.example', false],
  ['pineapple', 'apple.example', false],
  ['arc-assets', 'arc.example', true],
  ['archive', 'arc.example', false],
])('judges whether %s carries the brand of %s', (name, domain, expected) => {
  expect(carriesBrand(name, [domain])).toBe(expected);
});

it.each([
  ['/js/jquery-3.7.1.slim.min.js', [['jQuery', '3.7.1']]],
  ['//cdn.example/libs/jqueryui/1.13.2/jquery-ui.min.js', [['jQuery UI', '1.13.2']]],
  ['/vue.global.js?v=1700000000', [['Vue.js', null]]],
  ['/js/jquery.cookie.js', []],
  ['/js/preact.min.js', []],
])('recognises the library in %s', (resource, expected) => {
  const software = softwareInPage({}, { generators: [], attributes: [], resources: [resource] });
  expect(software.map(({ name, version }) => [name, version])).toEqual(expected);
});
