import { Center, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { Camera, Lock, Mail, Radar } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';

export const NO_CREDITS =
  'Your account has no takedowns remaining. Please contact Sales to upgrade.';
export const NOT_LICENSED =
  'Takedowns are not part of the free licence. Please contact Sales to upgrade.';

const BENEFITS = [
  [
    Camera,
    'Evidence that lasts',
    'A screenshot, the page and its records, each dated and checksummed.',
  ],
  [
    Mail,
    'Notices to those who can act',
    "Staff write to the registrar's and the host's abuse desks for you.",
  ],
  [
    Radar,
    'Watched afterwards',
    'You see when the site goes offline, and are alerted if it comes back.',
  ],
] as const;

export function Upsell(): ReactNode {
  return (
    <Panel>
      <Empty
        icon={<Lock />}
        title="Upgrade to take down sites that impersonate you"
        hint="Takedowns are an add-on to every paid licence: ask your provider to upgrade."
      />
      <SimpleGrid columns={3} gap="4" maxW="4xl" mx="auto" pb="8">
        {BENEFITS.map(([Icon, title, text]) => (
          <Stack key={title} gap="1" p="4" bg="bg.subtle" borderWidth="1px" rounded="lg">
            <Center boxSize="9" mb="2" rounded="md" bg="brand.subtle" color="brand.fg">
              <Icon size={18} />
            </Center>
            <Text fontWeight="semibold">{title}</Text>
            <Text color="fg.muted">{text}</Text>
          </Stack>
        ))}
      </SimpleGrid>
    </Panel>
  );
}
