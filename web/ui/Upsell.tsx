import { Center, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { Lock, type LucideIcon } from 'lucide-react';
import { createContext, useContext, type ReactNode } from 'react';
import { Panel } from './Panel';
import { Empty } from './states';

interface UpsellProps {
  title: string;
  hint: string;
  /** Three things that the feature does. */
  benefits: readonly (readonly [icon: LucideIcon, title: string, text: string])[];
}

/** What to press for a larger licence, which the shell knows. */
export const UpgradeSlot = createContext<ReactNode>(null);

/** Stands in for a feature that the free licence lacks. */
export function Upsell({ title, hint, benefits }: UpsellProps): ReactNode {
  return (
    <Panel>
      <Empty icon={<Lock />} title={title} hint={hint}>
        {useContext(UpgradeSlot)}
      </Empty>
      <SimpleGrid columns={3} gap="4" maxW="4xl" mx="auto" pb="8">
        {benefits.map(([Icon, heading, text]) => (
          <Stack key={heading} gap="1" p="4" bg="bg.subtle" borderWidth="1px" rounded="lg">
            <Center boxSize="9" mb="2" rounded="md" bg="brand.subtle" color="brand.fg">
              <Icon size={18} />
            </Center>
            <Text fontWeight="semibold">{heading}</Text>
            <Text color="fg.muted">{text}</Text>
          </Stack>
        ))}
      </SimpleGrid>
    </Panel>
  );
}
