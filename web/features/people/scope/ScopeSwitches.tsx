import { SimpleGrid, Stack, Switch, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { ScopeSwitches_company$key } from '../../../__generated__/ScopeSwitches_company.graphql';
import type { ScopeSwitchesMutation } from '../../../__generated__/ScopeSwitchesMutation.graphql';
import { useWorkspace } from '../../../app/workspace';
import { announce } from '../../../ui/outcome';
import { Panel } from '../../../ui/Panel';

export function ScopeSwitches({ company }: { company: ScopeSwitches_company$key }): ReactNode {
  const { can } = useWorkspace();
  const { id, peopleScope: scope } = useFragment(
    graphql`
      fragment ScopeSwitches_company on Company {
        id
        peopleScope {
          isAutoScopeOn
          isStrict
        }
      }
    `,
    company,
  );
  const [commit] = useMutation<ScopeSwitchesMutation>(graphql`
    mutation ScopeSwitchesMutation($input: PeopleScopeUpdateInput!) {
      peopleScopeUpdate(input: $input) {
        company {
          ...ScopeSwitches_company
        }
        userErrors {
          message
        }
      }
    }
  `);
  if (!scope) return null;
  const turn = (key: keyof typeof scope, isOn: boolean): void => {
    commit({
      variables: { input: { companyId: id, [key]: isOn } },
      optimisticUpdater: (store) =>
        void store.get(id)?.getLinkedRecord('peopleScope')?.setValue(isOn, key),
      ...announce({ success: 'Settings updated', failure: 'Could not update Settings' }),
    });
  };
  const switches = [
    [
      'isAutoScopeOn',
      'Auto-scope people',
      scope.isAutoScopeOn,
      scope.isStrict
        ? 'It has no effect while strict email scope is on.'
        : 'A leaked address at a verified domain becomes a person, if nobody has it yet.',
    ],
    [
      'isStrict',
      'Strict email scope',
      scope.isStrict,
      'Only leaks on the addresses listed here are kept. Others at your domains are dropped.',
    ],
  ] as const;
  return (
    <Panel>
      <SimpleGrid columns={2} gap="6">
        {switches.map(([key, label, isOn, meaning]) => (
          <Stack key={key} gap="1.5">
            <Switch.Root
              colorPalette="brand"
              checked={isOn}
              disabled={!can('people:updateSettings')}
              onCheckedChange={({ checked }) => turn(key, checked)}
            >
              <Switch.HiddenInput />
              <Switch.Control />
              <Switch.Label>{label}</Switch.Label>
            </Switch.Root>
            <Text color="fg.muted">{meaning}</Text>
          </Stack>
        ))}
      </SimpleGrid>
    </Panel>
  );
}
