import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { LookAlikeFacts_lookAlike$key } from '../../__generated__/LookAlikeFacts_lookAlike.graphql';
import { Defanged } from '../../ui/Defanged';
import { Facts, ShortList, Time } from '../../ui/displays';
import { formatDate } from '../../ui/format';

const fragment = graphql`
  fragment LookAlikeFacts_lookAlike on LookAlike {
    domain
    addresses
    mailServers
    nameServers
    registrar
    registeredAt
    site {
      url
      finalUrl
      status
      title
      isLive
      leadsHome
    }
    firstSeenAt
    lastSeenAt
  }
`;

function hostsOf(hosts: readonly string[]): ReactNode {
  if (hosts.length === 0) return 'None';
  return (
    <ShortList
      items={hosts.map((host) => (
        <Defanged key={host} value={host} />
      ))}
    />
  );
}

export function LookAlikeFacts({
  lookAlike: key,
}: {
  lookAlike: LookAlikeFacts_lookAlike$key;
}): ReactNode {
  const { site, registeredAt, ...lookAlike } = useFragment(fragment, key);
  const destination = site?.leadsHome
    ? `Your own site, ${site.finalUrl}`
    : site && <Defanged value={site.finalUrl} />;
  return (
    <Facts
      facts={[
        ['Domain', <Defanged key="domain" value={lookAlike.domain} />],
        ['Site', site ? <Defanged value={site.url} /> : 'None seen'],
        ['Leads to', site?.finalUrl !== site?.url && destination],
        ['Title', site?.title],
        ['Answer', site && !site.isLive && `Status ${site.status}`],
        ['Addresses', hostsOf(lookAlike.addresses)],
        ['Mail servers', hostsOf(lookAlike.mailServers)],
        ['Name servers', hostsOf(lookAlike.nameServers)],
        ['Registrar', lookAlike.registrar],
        ['Registered', registeredAt ? formatDate(registeredAt) : 'Not known'],
        ['First seen', <Time key="first" value={lookAlike.firstSeenAt} />],
        ['Last seen', <Time key="last" value={lookAlike.lastSeenAt} />],
      ]}
    />
  );
}
