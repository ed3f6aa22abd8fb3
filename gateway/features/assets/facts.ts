import { upper } from '../../conversions';
import type { AssetFacts } from '../../generated/resolvers';
import type { AssetModel } from '../../models';

export function factsOf({ facts }: AssetModel): AssetFacts {
  const { registration, network, location, banner, certificate, page, bucket, repository } = facts;
  return {
    registration: registration && {
      registrar: registration.registrar,
      registeredAt: registration.registered_at,
      expiresAt: registration.expires_at,
      nameServers: registration.name_servers,
      abuseEmails: registration.abuse_emails,
    },
    network: network && {
      ...network,
      firstAddress: network.first_address,
      lastAddress: network.last_address,
      abuseEmails: network.abuse_emails,
    },
    location: location && { ...location, source: upper(location.source) },
    banner: banner && { text: banner.text, isTls: banner.is_tls },
    certificate: certificate && { ...certificate, expiresAt: certificate.expires_at },
    page: page && { ...page, redirectsTo: page.redirects_to },
    detection: facts.detection,
    software: facts.software,
    bucket: bucket && { ...bucket, isPrivate: bucket.is_private },
    repository: repository && {
      ...repository,
      isFork: repository.is_fork,
      isArchived: repository.is_archived,
      pushedAt: repository.pushed_at,
    },
    account: facts.account,
  };
}
