import { Box, Flex, Heading, HStack, Kbd, SimpleGrid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Modal } from '../../ui/dialogs';
import { useSingleKeys } from '../../ui/keys';
import { Toggle } from '../../ui/Toggle';
import { useWorkspace } from '../workspace';

type Shortcut = [does: string, keys: string[], permission?: string];

const SHORTCUTS: Record<string, Shortcut[]> = {
  Anywhere: [
    ['Go to anything', ['Ctrl', 'K']],
    ['Switch company', ['Ctrl', 'Space'], 'companies:viewAny'],
    ['Search the list', ['/']],
    ['Show these keys', ['?']],
  ],
  'In a list of risks': [
    ['Next risk', ['J']],
    ['Previous risk', ['K']],
    ['Open it', ['Enter']],
    ['Select it', ['X'], 'risks:updateStatus'],
  ],
  'Status of the selected risks, or the current one': [
    ['Open', ['O'], 'risks:updateStatus'],
    ['Investigating', ['I'], 'risks:updateStatus'],
    ['Mitigating', ['M'], 'risks:updateStatus'],
    ['Resolve…', ['R'], 'risks:updateStatus'],
    ['Ignore until…', ['G'], 'risks:updateStatus'],
  ],
  'Their assignee and severity': [
    ['Assign to me', ['A'], 'risks:assign'],
    ['Unassign', ['U'], 'risks:assign'],
    ['Critical to informational', ['1', '2', '3', '4', '5'], 'risks:update'],
  ],
};

export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { can } = useWorkspace();
  const [isOn, setOn] = useSingleKeys();
  const sections = Object.entries(SHORTCUTS)
    .map(([title, all]) => ({
      title,
      shortcuts: all.filter(([, , needs]) => !needs || can(needs)),
    }))
    .filter(({ shortcuts }) => shortcuts.length > 0);
  return (
    <Modal title="Keyboard shortcuts" size="lg" onClose={onClose}>
      <SimpleGrid columns={2} columnGap="10" rowGap="6" mb="6">
        {sections.map(({ title, shortcuts }) => (
          <section key={title}>
            <Heading as="h3" size="xs" color="fg.muted" mb="2">
              {title}
            </Heading>
            <Stack as="dl" gap="1.5">
              {shortcuts.map(([does, keys]) => (
                <Flex key={does} justify="space-between" gap="3">
                  <Box as="dt">{does}</Box>
                  <HStack as="dd" gap="1">
                    {keys.map((key) => (
                      <Kbd key={key}>{key}</Kbd>
                    ))}
                  </HStack>
                </Flex>
              ))}
            </Stack>
          </section>
        ))}
      </SimpleGrid>
      <Toggle checked={isOn} onChange={setOn}>
        Use single keys in this browser
      </Toggle>
    </Modal>
  );
}
