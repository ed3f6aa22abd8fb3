import { Badge, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Time } from '../../../ui/displays';
import { formatDate } from '../../../ui/format';
import type { AssetType } from '../kinds';
import { Muted, placeName, TwoLines } from '../labels';
import { RELATION_LABELS } from '../relations';
import type { AssetColumn, AssetRow } from './row';

const SOON_MS = 30 * 86_400_000;

function Expiry({ at }: { at: string | null | undefined }): ReactNode {
  if (!at) return <Muted />;
  const left = Date.parse(at) - new Date().getTime();
  if (left >= SOON_MS) return formatDate(at);
  return (
    <Text color="critical.fg" title={formatDate(at)}>
      {left < 0 ? 'Expired' : <Time value={at} />}
    </Text>
  );
}

function targetsOf(row: AssetRow): ReactNode {
  const records = row.records ?? [];
  const aliases = records.filter(({ type }) => type === 'CNAME');
  const addresses = records.filter(({ type }) => type === 'A' || type === 'AAAA');
  const [first, ...others] = [...aliases, ...addresses].map(({ value }) => value);
  return <TwoLines first={first} second={others.join(', ')} />;
}

function originOf({ via, isSeed, isDeclared, isImported }: AssetRow): ReactNode {
  if (via) return <TwoLines first={RELATION_LABELS[via.relation]} second={via.from?.label} />;
  if (isSeed) return 'Your scope';
  if (isDeclared) return 'Added by hand';
  return isImported ? 'An import' : <Muted />;
}

function accessOf({ facts: { bucket } }: AssetRow): ReactNode {
  if (typeof bucket?.isPrivate !== 'boolean') return <Muted>Not checked</Muted>;
  return (
    <Badge colorPalette={bucket.isPrivate ? 'low' : 'high'} variant="surface">
      {bucket.isPrivate ? 'Private' : 'Public'}
    </Badge>
  );
}

export const FOUND_BY: AssetColumn = {
  header: 'Found by',
  width: '40',
  isOptional: true,
  cell: originOf,
};

/** What each type's list shows between an asset's name and its risks. */
export const TYPE_COLUMNS: Record<AssetType, AssetColumn[]> = {
  DOMAIN: [
    {
      header: 'Registrar',
      width: '44',
      isOptional: true,
      cell: ({ facts }) => <TwoLines first={facts.registration?.registrar} />,
    },
    {
      header: 'Expires',
      width: '32',
      cell: ({ facts }) => <Expiry at={facts.registration?.expiresAt} />,
    },
  ],
  SUB_DOMAIN: [{ header: 'Resolves to', width: '44', cell: targetsOf }, FOUND_BY],
  IP_ADDRESS: [
    {
      header: 'Provider and location',
      width: '52',
      cell: ({ provider, facts: { location } }) => (
        <TwoLines first={provider} second={location && placeName(location)} />
      ),
    },
    FOUND_BY,
  ],
  IP_RANGE: [
    {
      header: 'Port scanning',
      width: '48',
      cell: (row) => (row.isAuthorised ? 'Authorised' : <Muted>Awaits authorisation</Muted>),
    },
  ],
  PORT: [
    {
      header: 'Number',
      sortKey: 'PORT',
      width: '28',
      cell: ({ port, protocol }) => `${port}/${protocol}`,
    },
    {
      header: 'Service',
      width: '44',
      cell: ({ service, fingerprint }) => <TwoLines first={service} second={fingerprint} />,
    },
  ],
  WEB_APPLICATION: [
    {
      header: 'Front page',
      width: '56',
      cell: ({ facts: { page } }) =>
        page ? (
          <TwoLines
            first={page.title ?? (page.redirectsTo && `To ${page.redirectsTo}`)}
            second={`HTTP ${page.status}`}
          />
        ) : (
          <Muted>Not visited</Muted>
        ),
    },
  ],
  SOFTWARE: [
    {
      header: 'Runs on',
      width: '60',
      cell: ({ host, via }) => <TwoLines first={host?.label ?? via?.from?.label} />,
    },
    {
      header: 'Category',
      width: '36',
      isOptional: true,
      cell: ({ facts }) => <TwoLines first={facts.software?.category} />,
    },
  ],
  STORAGE_BUCKET: [
    { header: 'Access', width: '28', cell: accessOf },
    {
      header: 'Provider',
      width: '44',
      isOptional: true,
      cell: ({ facts }) => <TwoLines first={facts.bucket?.provider} />,
    },
  ],
  GIT_REPOSITORY: [
    {
      header: 'Language',
      width: '28',
      isOptional: true,
      cell: ({ facts }) => <TwoLines first={facts.repository?.language} />,
    },
    {
      header: 'Last push',
      width: '32',
      cell: ({ facts: { repository } }: AssetRow): ReactNode => {
        if (repository?.isArchived) return <Muted>Archived</Muted>;
        return repository?.pushedAt ? <Time value={repository.pushedAt} /> : <Muted />;
      },
    },
  ],
  SOCIAL_MEDIA_ACCOUNT: [
    {
      header: 'Platform',
      width: '36',
      cell: ({ facts: { account } }) => (
        <TwoLines first={account?.platform} second={account?.handle} />
      ),
    },
    FOUND_BY,
  ],
};
