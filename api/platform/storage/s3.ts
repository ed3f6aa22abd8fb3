import pLimit from 'p-limit';
import { SaxesParser } from 'saxes';
import type { S3Settings } from '../settings/settings';
import { S3Client, StorageFailure } from './s3-client';
import { checkedKey, isKey, type Storage, type StoredFile } from './storage';

const REMOVALS_AT_ONCE = 8;

interface Listing {
  objects: StoredFile[];
  /** Set when there is another page. */
  next?: string;
}

function listingIn(xml: string): Listing {
  const listing: Listing = { objects: [] };
  const parser = new SaxesParser();
  const texts = new Map<string, string>();
  let [text, last] = ['', ''];
  parser.on('opentag', () => (text = ''));
  parser.on('text', (more) => (text += more));
  parser.on('closetag', ({ name }) => {
    texts.set(name, text);
    last = name;
    if (name !== 'Contents') return;
    const modifiedAt = new Date(texts.get('LastModified') ?? '').toISOString();
    listing.objects.push({ key: texts.get('Key') ?? '', modifiedAt });
  });
  try {
    parser.write(xml).close();
  } catch {
    last = '';
  }
  if (last !== 'ListBucketResult') throw new StorageFailure('not an S3 listing');
  if (texts.get('IsTruncated') === 'true') listing.next = texts.get('NextContinuationToken');
  return listing;
}

export function s3Storage(
  settings: S3Settings,
  extraRoots: readonly string[],
  pageSize = 1000,
): Storage {
  const client = new S3Client(settings, extraRoots);
  const nameOf = (key: string): string => settings.prefix + checkedKey(key);

  async function list(folder: string): Promise<StoredFile[]> {
    const files: StoredFile[] = [];
    const query = { 'list-type': '2', 'max-keys': String(pageSize), prefix: `${nameOf(folder)}/` };
    let next: string | undefined;
    do {
      const xml = await client.send({
        method: 'GET',
        name: '',
        query: next ? { ...query, 'continuation-token': next } : query,
      });
      const page = listingIn(xml?.toString() ?? '');
      for (const { key: name, modifiedAt } of page.objects) {
        const key = name.slice(settings.prefix.length);
        if (isKey(key)) files.push({ key, modifiedAt });
      }
      next = page.next;
    } while (next);
    return files;
  }

  async function remove(key: string): Promise<void> {
    await client.send({ method: 'DELETE', name: nameOf(key) });
  }

  return {
    list,
    remove,
    async put(key, bytes) {
      const reply = await client.send({ method: 'PUT', name: nameOf(key), body: bytes });
      if (!reply) throw new StorageFailure('NoSuchKey');
    },
    read: async (key) => client.send({ method: 'GET', name: nameOf(key) }),
    async removeFolder(folder) {
      await pLimit(REMOVALS_AT_ONCE).map(await list(folder), ({ key }) => remove(key));
    },
  };
}
