import { Menu } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useMutation } from 'react-relay';
import type {
  StatusMenuSupportMutation,
  SupportRequestStatus,
} from '../../__generated__/StatusMenuSupportMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Dot } from '../../ui/badges';
import { titleCase } from '../../ui/format';
import { DropMenu, MenuButton } from '../../ui/menus';
import { announce } from '../../ui/outcome';
import { STATUS_PALETTES, SUPPORT_STATUSES, SupportStatusBadge } from './labels';

interface StatusMenuProps {
  request: { id: string; number: number; status: SupportRequestStatus };
  isInOverlay?: boolean;
}

export function StatusMenu({
  request: { id, number, status },
  isInOverlay,
}: StatusMenuProps): ReactNode {
  const { can } = useWorkspace();
  const [commit] = useMutation<StatusMenuSupportMutation>(graphql`
    mutation StatusMenuSupportMutation($input: SupportRequestStatusChangeInput!) {
      supportRequestStatusChange(input: $input) {
        request {
          status
          updatedAt
        }
        viewer {
          openSupportRequestCount
        }
        userErrors {
          message
        }
      }
    }
  `);
  if (!can('users:updateStatus')) return <SupportStatusBadge status={status} />;
  const change = (to: SupportRequestStatus): void =>
    void commit({
      variables: { input: { id, status: to } },
      optimisticUpdater: (store) => void store.get(id)?.setValue(to, 'status'),
      ...announce({
        success: 'Status changed successfully',
        failure: 'Could not change the status',
      }),
    });
  const trigger = (
    <MenuButton size="xs" aria-label={`Status of #${number}: ${titleCase(status)}`}>
      <Dot palette={STATUS_PALETTES[status]} /> {titleCase(status)}
    </MenuButton>
  );
  return (
    <DropMenu trigger={trigger} isInOverlay={isInOverlay}>
      {SUPPORT_STATUSES.filter((other) => other !== status).map((other) => (
        <Menu.Item key={other} value={other} onSelect={() => change(other)}>
          <Dot palette={STATUS_PALETTES[other]} /> {titleCase(other)}
        </Menu.Item>
      ))}
    </DropMenu>
  );
}
