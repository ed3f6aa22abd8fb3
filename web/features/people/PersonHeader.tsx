import { Badge, Box, Flex, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import { Crown, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useLocation } from 'react-router';
import type { PersonHeader_person$key } from '../../__generated__/PersonHeader_person.graphql';
import { useWorkspace } from '../../app/workspace';
import { ScoreBadge } from '../../ui/badges';
import { LinkTabs } from '../../ui/LinkTabs';
import { Panel } from '../../ui/Panel';
import { IdentityBadge, PersonAvatar } from './labels';
import { addressLine } from './PersonName';

const fragment = graphql`
  fragment PersonHeader_person on Person {
    uuid
    name
    department
    identityType
    imageUrl
    withheldEmailCount
    emails {
      address
    }
    summary {
      text
      isByModel
    }
    threatScore {
      grade
      value
    }
    vipProfile {
      uuid
      isOwn
    }
  }
`;

export function VipBanner({ isOwn }: { isOwn: boolean }): ReactNode {
  return (
    <HStack px="5" py="2" gap="3" bg="notice.subtle" fontSize="xs">
      <HStack color="notice.fg" fontWeight="bold" letterSpacing="wider" flexShrink="0">
        <Crown size={14} /> VIP PROFILE
      </HStack>
      <Text>
        {isOwn
          ? 'What is found on your personal addresses and terms is shown to you alone.'
          : 'What is found on their personal addresses and terms is shown to them alone.'}
      </Text>
    </HStack>
  );
}

function VipTabs({
  personUuid,
  profileUuid,
}: {
  personUuid: string;
  profileUuid: string;
}): ReactNode {
  const { path } = useWorkspace();
  const { pathname } = useLocation();
  const profile = path(`vip-profiles/${profileUuid}`);
  const tabs = [
    {
      label: 'Risks',
      to: path(`people/${personUuid}/risk-types`),
      isCurrent: pathname.includes('/people/'),
    },
    ...Object.entries({ Overview: '', Messages: '/messages', Settings: '/settings' }).map(
      ([label, part]) => ({
        label,
        to: profile + part,
        isCurrent: pathname === profile + part,
      }),
    ),
  ];
  return (
    <Box px="3" mb="-1px">
      <LinkTabs label="VIP profile" tabs={tabs} />
    </Box>
  );
}

export function PersonHeader({ person: key }: { person: PersonHeader_person$key }): ReactNode {
  const {
    uuid,
    name,
    department,
    identityType,
    imageUrl,
    emails,
    withheldEmailCount,
    summary,
    threatScore,
    vipProfile,
  } = useFragment(fragment, key);
  return (
    <Panel flush as="section" aria-label="Person">
      {vipProfile && <VipBanner isOwn={vipProfile.isOwn} />}
      <Flex p="5" gap="5" align="center" wrap={{ base: 'wrap', xl: 'nowrap' }}>
        <HStack gap="4" flex="1" minW="0">
          <PersonAvatar person={{ name, imageUrl }} size="2xl" />
          <Stack gap="1" minW="0">
            <Heading size="lg" title={name} truncate>
              {name}
            </Heading>
            <HStack>
              <IdentityBadge type={identityType} />
              <Text truncate>{department}</Text>
            </HStack>
            <Text color="fg.muted" fontSize="xs" overflowWrap="anywhere" lineClamp={2}>
              {addressLine({ emails, withheldEmailCount })}
            </Text>
          </Stack>
        </HStack>
        <Stack
          gap="1.5"
          align="start"
          flex={{ base: '1 0 100%', xl: '1.2' }}
          order={{ base: 1, xl: 0 }}
        >
          <Badge
            variant="outline"
            title={
              summary.isByModel
                ? 'Written by a language model from counts of risks. Guarded ones are left out.'
                : 'Written by rules from counts of risks.'
            }
          >
            {summary.isByModel && <Sparkles size={11} />}
            {summary.isByModel ? 'AI summary' : 'Plain summary'}
          </Badge>
          <Text overflowWrap="anywhere">{summary.text}</Text>
        </Stack>
        <Stack gap="1.5" flexShrink="0" ps="5" borderLeftWidth="1px">
          <Text color="fg.muted" fontSize="xs">
            Threat score
          </Text>
          <ScoreBadge score={threatScore} />
        </Stack>
      </Flex>
      {vipProfile && <VipTabs personUuid={uuid} profileUuid={vipProfile.uuid} />}
    </Panel>
  );
}
