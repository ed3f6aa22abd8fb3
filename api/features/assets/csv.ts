import type { CsvColumns } from '../../platform/http/csv';
import type { AssetType } from './hosts';
import type { Asset } from './schemas';

type Columns = CsvColumns<Asset>;

const yesOrNo = (value: boolean | null | undefined): string | null =>
  typeof value === 'boolean' ? (value ? 'Yes' : 'No') : null;

const BY_TYPE: Partial<Record<AssetType, Columns>> = {
  domain: {
    Registrar: ({ facts }) => facts.registration?.registrar,
    'Registration expires': ({ facts }) => facts.registration?.expires_at,
  },
  ip_address: {
    Provider: (row) => row.provider,
    Country: ({ facts }) => facts.location?.country,
    City: ({ facts }) => facts.location?.city,
  },
  port: {
    Port: (row) => row.port,
    Protocol: (row) => row.protocol,
    Service: (row) => row.service,
    Fingerprint: (row) => row.fingerprint,
  },
  web_application: {
    'HTTP status': ({ facts }) => facts.page?.status,
    Title: ({ facts }) => facts.page?.title,
  },
  software: {
    Software: ({ facts }) => facts.software?.name,
    Version: ({ facts }) => facts.software?.version,
    Category: ({ facts }) => facts.software?.category,
  },
  storage_bucket: {
    'Bucket provider': ({ facts }) => facts.bucket?.provider,
    Private: (row) => yesOrNo(row.is_private),
  },
  git_repository: {
    Description: ({ facts }) => facts.repository?.description,
    Language: ({ facts }) => facts.repository?.language,
    'Last push': ({ facts }) => facts.repository?.pushed_at,
  },
  social_media_account: {
    Platform: (row) => row.platform,
    Handle: ({ facts }) => facts.account?.handle,
  },
};

/** The columns that every asset has, around those of the given types. */
export function assetColumns(types: readonly AssetType[]): Columns {
  return {
    Asset: (row) => row.value,
    Unicode: (row) => row.unicode,
    Type: (row) => row.type,
    ...Object.fromEntries(types.flatMap((type) => Object.entries(BY_TYPE[type] ?? {}))),
    Standing: (row) => row.standing,
    Reason: (row) => row.standing_reason,
    Monitored: (row) => yesOrNo(row.is_monitored),
    Rating: (row) => row.risk_rating || null,
    Severity: (row) => row.severity?.name,
    'Active risks': (row) => row.risk_count,
    Tags: (row) => row.tags.map(({ name }) => name).join(', '),
    'First seen': (row) => row.first_seen_at,
    'Last seen': (row) => row.last_seen_at,
  };
}
