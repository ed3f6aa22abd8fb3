import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  AssetFacts_asset$data,
  AssetFacts_asset$key,
} from '../../../__generated__/AssetFacts_asset.graphql';
import { CodeBlock, Facts, OutsideLink, ShortList } from '../../../ui/displays';
import { formatDate } from '../../../ui/format';
import { Panel } from '../../../ui/Panel';
import { AssetLink, placeName } from '../labels';

const fragment = graphql`
  fragment AssetFacts_asset on Asset {
    value
    type
    port
    protocol
    service
    fingerprint
    provider
    isDynamic
    host {
      uuid
      type
      label
      value
    }
    facts {
      registration {
        registrar
        registeredAt
        expiresAt
        nameServers
        abuseEmails
      }
      network {
        name
        owner
        firstAddress
        lastAddress
        abuseEmails
      }
      location {
        country
        city
        source
      }
      banner {
        text
        isTls
      }
      detection {
        service
        product
      }
      certificate {
        subject
        issuer
        names
        expiresAt
      }
      page {
        status
        title
        redirectsTo
      }
      software {
        name
        version
        category
      }
      bucket {
        provider
        name
        isPrivate
      }
      repository {
        description
        language
        isFork
        isArchived
        pushedAt
      }
      account {
        platform
        handle
      }
    }
  }
`;

type Fact = [label: string, value: ReactNode];

const day = (time: string | null | undefined): ReactNode => time && formatDate(time);
const listOf = (items: readonly string[] = []): ReactNode =>
  items.length > 0 && <ShortList items={items} />;

function hostFacts({ facts, provider, isDynamic }: AssetFacts_asset$data): Fact[] {
  const { registration, network, location } = facts;
  const range = [network?.firstAddress, network?.lastAddress].filter(Boolean).join(' – ');
  const basis = location?.source === 'RDAP' ? ' (where its network is registered)' : '';
  return [
    ['Registrar', registration?.registrar],
    ['Registered', day(registration?.registeredAt)],
    ['Expires', day(registration?.expiresAt)],
    ['Name servers', listOf(registration?.nameServers)],
    ['Provider', provider && provider + (isDynamic ? ' (the address may change hands)' : '')],
    ['Network', network?.name],
    ['Network owner', network?.owner !== provider && network?.owner],
    ['Network range', range],
    ['Location', location && placeName(location) + basis],
    ['Abuse contacts', listOf(registration?.abuseEmails ?? network?.abuseEmails)],
  ];
}

function serviceFacts(asset: AssetFacts_asset$data): Fact[] {
  const { banner, detection, certificate, page, software } = asset.facts;
  return [
    ['Runs on', asset.host && <AssetLink asset={asset.host} />],
    ['Port', asset.type === 'PORT' && `${asset.port}/${asset.protocol}`],
    ['Service', asset.service],
    ['Product', asset.fingerprint ?? software?.name],
    ['According to Nmap', [detection?.service, detection?.product].filter(Boolean).join(', ')],
    ['Version', software && (software.version ?? 'Not disclosed')],
    ['Category', software?.category],
    ['Encryption', banner?.isTls && 'TLS'],
    ['Banner', banner?.text && <CodeBlock label="the banner" code={banner.text} />],
    ['Page title', page?.title],
    ['HTTP status', page?.status],
    ['Redirects to', page?.redirectsTo],
    ['Certificate for', certificate?.subject],
    ['Issued by', certificate?.issuer],
    ['Certificate expires', day(certificate?.expiresAt)],
    ['Certificate names', listOf(certificate?.names)],
  ];
}

function hostedFacts({ facts: { bucket, repository, account } }: AssetFacts_asset$data): Fact[] {
  const access = bucket?.isPrivate ? 'Private' : 'Public: anyone can list its files';
  const marks = [repository?.isFork && 'A fork', repository?.isArchived && 'Archived'];
  return [
    ['Hosted by', bucket?.provider],
    ['Bucket', bucket?.name],
    ['Access', bucket && (typeof bucket.isPrivate === 'boolean' ? access : 'Not checked')],
    ['Description', repository?.description],
    ['Language', repository?.language],
    ['Last push', day(repository?.pushedAt)],
    ['State', marks.filter(Boolean).join(', ')],
    ['Platform', account?.platform],
    ['Handle', account?.handle],
  ];
}

const VISITABLE = ['WEB_APPLICATION', 'GIT_REPOSITORY', 'SOCIAL_MEDIA_ACCOUNT'];

export function AssetFacts({ asset: assetKey }: { asset: AssetFacts_asset$key }): ReactNode {
  const asset = useFragment(fragment, assetKey);
  const facts: Fact[] = [
    ['Address', VISITABLE.includes(asset.type) && <OutsideLink href={asset.value} />],
    ...hostFacts(asset),
    ...serviceFacts(asset),
    ...hostedFacts(asset),
  ];
  if (!facts.some(([, value]) => Boolean(value))) return null;
  return (
    <Panel title="What is known">
      <Facts facts={facts} />
    </Panel>
  );
}
