import { Flex, HStack, Stack, Text } from '@chakra-ui/react';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { Geolocation_profile$key } from '../../../__generated__/Geolocation_profile.graphql';
import { useWorkspace } from '../../../app/workspace';
import { AppLink } from '../../../ui/AppLink';
import { SeverityBadge } from '../../../ui/badges';
import { ShortList } from '../../../ui/displays';
import { Panel } from '../../../ui/Panel';
import { countryName } from '../../assets/labels';

const fragment = graphql`
  fragment Geolocation_profile on VipProfile {
    isOwn
    person {
      uuid
    }
    geolocationRisks {
      country
      city
      ipAddresses
      severity
      risks {
        uuid
        name
      }
    }
  }
`;

export function Geolocation({ profile }: { profile: Geolocation_profile$key }): ReactNode {
  const { path } = useWorkspace();
  const { isOwn, person, geolocationRisks } = useFragment(fragment, profile);
  const places = (geolocationRisks ?? []).map(({ country, city, ipAddresses, severity, risks }) => (
    <Stack gap="0.5" pb="1.5">
      <HStack>
        <MapPin size={14} />
        <Text fontWeight="medium" flex="1">
          {country ? [city, countryName(country)].filter(Boolean).join(', ') : 'Place unknown'}
        </Text>
        <SeverityBadge severity={severity} />
      </HStack>
      <Flex ps="22px" columnGap="3" wrap="wrap" fontSize="xs">
        <Text color="fg.muted" fontFamily="mono">
          {ipAddresses.join(', ')}
        </Text>
        {risks?.map(({ uuid, name }) => (
          <AppLink
            key={uuid}
            to={path(`people/${person?.uuid}/risks/${uuid}`)}
            color="informational.fg"
          >
            {name}
          </AppLink>
        ))}
      </Flex>
    </Stack>
  ));
  return (
    <Panel title="Geolocation Risks">
      <Stack gap="3">
        {places.length > 0 ? <ShortList items={places} /> : <Text>Nothing to report.</Text>}
        <Text color="fg.muted" fontSize="xs">
          Where the IP addresses that leaked with{' '}
          {isOwn
            ? 'your credentials place you.'
            : 'their credentials place them. Guarded records are left out.'}
        </Text>
      </Stack>
    </Panel>
  );
}
