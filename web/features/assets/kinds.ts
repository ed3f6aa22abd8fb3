import {
  AppWindow,
  AtSign,
  Database,
  EthernetPort,
  GitBranch,
  Globe,
  Layers,
  Network,
  Package,
  Server,
  type LucideIcon,
} from 'lucide-react';

export const ASSET_TYPES = [
  'DOMAIN',
  'SUB_DOMAIN',
  'IP_ADDRESS',
  'IP_RANGE',
  'PORT',
  'WEB_APPLICATION',
  'SOFTWARE',
  'STORAGE_BUCKET',
  'GIT_REPOSITORY',
  'SOCIAL_MEDIA_ACCOUNT',
] as const;
export type AssetType = (typeof ASSET_TYPES)[number];

export const STANDINGS = ['IN_SCOPE', 'DEPENDENCY', 'PENDING', 'OUT_OF_SCOPE', 'GONE'] as const;
export type Standing = (typeof STANDINGS)[number];

interface Kind {
  /** Its list's address, under `assets/`. */
  slug: string;
  one: string;
  many: string;
  Icon: LucideIcon;
}

export const KINDS: Record<AssetType, Kind> = {
  DOMAIN: { slug: 'domains', one: 'Domain', many: 'Domains', Icon: Globe },
  SUB_DOMAIN: { slug: 'sub-domains', one: 'Sub-domain', many: 'Sub-domains', Icon: Network },
  IP_ADDRESS: { slug: 'ip-addresses', one: 'IP address', many: 'IP Addresses', Icon: Server },
  IP_RANGE: { slug: 'ip-ranges', one: 'IP range', many: 'IP Ranges', Icon: Layers },
  PORT: { slug: 'ports', one: 'Port', many: 'Ports', Icon: EthernetPort },
  WEB_APPLICATION: {
    slug: 'web-applications',
    one: 'Web application',
    many: 'Web Applications',
    Icon: AppWindow,
  },
  SOFTWARE: { slug: 'software', one: 'Software', many: 'Software', Icon: Package },
  STORAGE_BUCKET: {
    slug: 'storage-buckets',
    one: 'Storage bucket',
    many: 'Storage Buckets',
    Icon: Database,
  },
  GIT_REPOSITORY: {
    slug: 'git-repos',
    one: 'Git repository',
    many: 'Git Repositories',
    Icon: GitBranch,
  },
  SOCIAL_MEDIA_ACCOUNT: {
    slug: 'social-media-accounts',
    one: 'Social media account',
    many: 'Social Accounts',
    Icon: AtSign,
  },
};

/** The lists that hold every type, by their address under `assets/`. */
export const MIXED_LISTS = ['all', 'review', 'dependencies', 'out-of-scope'] as const;
export type MixedList = (typeof MIXED_LISTS)[number];
