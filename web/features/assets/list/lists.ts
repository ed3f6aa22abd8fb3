import {
  ASSET_TYPES,
  KINDS,
  MIXED_LISTS,
  type AssetType,
  type MixedList,
  type Standing,
} from '../kinds';

interface Wording {
  description: string;
  /** What to say when it has no rows. */
  whenEmpty: string;
}

export interface AssetList extends Wording {
  slug: string;
  title: string;
  type?: AssetType;
  /** Left out where the user chooses, starting from those in scope. */
  standing?: Standing;
  /** Its collection in /v1, which exports the columns of its type. */
  collection: string;
}

const TYPED: Record<AssetType, Wording & { collection?: string }> = {
  DOMAIN: {
    description: 'The registered domains that are yours.',
    whenEmpty: 'Add a domain to your scope, and discovery starts from it.',
  },
  SUB_DOMAIN: {
    description: 'Names under your domains that exist in DNS.',
    whenEmpty: 'Scans find these in certificate logs, in DNS and by trying common names.',
    collection: 'domains',
  },
  IP_ADDRESS: {
    description: 'Where your names point, and what answers in your ranges.',
    whenEmpty: 'Addresses that a CDN or a shared host serves you from are under Dependencies.',
  },
  IP_RANGE: {
    description: 'The networks that you put in scope.',
    whenEmpty: 'Ranges are added in the scope settings.',
    collection: 'assets',
  },
  PORT: {
    description: 'What accepts connections from the internet.',
    whenEmpty: 'Ports are scanned only under a verified domain or in an authorised range.',
  },
  WEB_APPLICATION: {
    description: 'The sites that your hosts serve.',
    whenEmpty: 'Scans find these on your names and open ports. You can also add one by hand.',
  },
  SOFTWARE: {
    description: 'What your sites and services run, by their own account.',
    whenEmpty: 'Software is recognised from banners, headers, cookies and markup.',
    collection: 'asset-software',
  },
  STORAGE_BUCKET: {
    description: 'Cloud storage that your DNS or your pages point to.',
    whenEmpty: 'No name or page of yours points to a bucket. You can also add one by hand.',
  },
  GIT_REPOSITORY: {
    description: 'Your public source code.',
    whenEmpty: 'Scans list the repositories of your accounts. You can also add one by hand.',
  },
  SOCIAL_MEDIA_ACCOUNT: {
    description: 'Your accounts on social networks and code hosts.',
    whenEmpty: 'Scans find these in the links on your pages. You can also add one by hand.',
  },
};

const MIXED: Record<MixedList, Omit<AssetList, 'slug' | 'collection'>> = {
  all: {
    title: 'Inventory',
    description: 'Assets of every type.',
    whenEmpty: 'Add a domain to your scope, and discovery starts from it.',
  },
  review: {
    title: 'Review',
    standing: 'PENDING',
    description: 'These may be yours. They are not scanned or scored until someone says so.',
    whenEmpty: 'Nothing awaits approval. When a scan is unsure whose an asset is, it asks here.',
  },
  dependencies: {
    title: 'Dependencies',
    standing: 'DEPENDENCY',
    description: "Other people's hosts that you rely on. They are never port-scanned or scored.",
    whenEmpty: 'No name of yours relies on a CDN, a shared host or an outside provider.',
  },
  'out-of-scope': {
    title: 'Out of Scope',
    standing: 'OUT_OF_SCOPE',
    description: 'These were found, but are neither checked nor scored.',
    whenEmpty: 'No asset has been marked as not yours, and no out-of-scope rule covers one.',
  },
};

const LISTS: AssetList[] = [
  ...ASSET_TYPES.map((type) => {
    const { slug, many } = KINDS[type];
    return { slug, title: many, type, collection: slug, ...TYPED[type] };
  }),
  ...MIXED_LISTS.map((slug) => ({ slug, collection: 'assets', ...MIXED[slug] })),
];

export function listAt(pathname: string): AssetList {
  const slug = pathname.toLowerCase().split('/').filter(Boolean).at(-1);
  const list = LISTS.find((candidate) => candidate.slug === slug);
  if (!list) throw new Error(`There is no list of assets at ${pathname}.`);
  return list;
}
