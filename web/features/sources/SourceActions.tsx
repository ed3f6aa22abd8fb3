import { Button, HStack, Menu } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { SourceActions_source$key } from '../../__generated__/SourceActions_source.graphql';
import type { SourceActionsMutation } from '../../__generated__/SourceActionsMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { DropMenu, MenuButton } from '../../ui/menus';
import { announce } from '../../ui/outcome';
import { RequestLogDrawer } from './RequestLogDrawer';

const fragment = graphql`
  fragment SourceActions_source on Source {
    id
    key
    name
    isVisibleInAdmin
    isVisibleToCustomers
  }
`;

const mutation = graphql`
  mutation SourceActionsMutation($input: SourceVisibilityChangeInput!) {
    sourceVisibilityChange(input: $input) {
      source {
        ...SourceActions_source
      }
      userErrors {
        message
      }
    }
  }
`;

const PLACES = [
  ['isVisibleInAdmin', 'Visible in admin'],
  ['isVisibleToCustomers', 'Visible to customers'],
] as const;

export function SourceActions(props: { source: SourceActions_source$key }): ReactNode {
  const source = useFragment(fragment, props.source);
  const { can } = useWorkspace();
  const [isReading, setReading] = useState(false);
  const [commit] = useMutation<SourceActionsMutation>(mutation);
  const show = (field: (typeof PLACES)[number][0], isVisible: boolean): void => {
    commit({
      variables: { input: { key: source.key, [field]: isVisible } },
      optimisticUpdater: (store) => void store.get(source.id)?.setValue(isVisible, field),
      ...announce({ success: 'Settings updated', failure: 'Could not update Settings' }),
    });
  };
  return (
    <HStack>
      <Button size="xs" variant="outline" onClick={() => setReading(true)}>
        Request logs
      </Button>
      <DropMenu trigger={<MenuButton size="xs">Visibility</MenuButton>}>
        {PLACES.map(([field, label]) => (
          <Menu.CheckboxItem
            key={field}
            value={field}
            checked={source[field]}
            disabled={!can('checks:update')}
            onCheckedChange={(checked) => show(field, checked)}
          >
            {label}
            <Menu.ItemIndicator />
          </Menu.CheckboxItem>
        ))}
      </DropMenu>
      {isReading && (
        <RequestLogDrawer
          name={source.name}
          sourceKey={source.key}
          onClose={() => setReading(false)}
        />
      )}
    </HStack>
  );
}
