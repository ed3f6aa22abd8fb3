import { Menu } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useLazyLoadQuery } from 'react-relay';
import type { PeopleMenuItemsQuery } from '../../__generated__/PeopleMenuItemsQuery.graphql';
import { useWorkspace } from '../../app/workspace';
import { Loading, RowsSkeleton } from '../../ui/states';

export interface Assignee {
  readonly id: string;
  readonly uuid: string;
  readonly name: string;
}

interface PeopleProps {
  /** Without one: the user's own colleagues. */
  companyUuid: string | undefined;
  chosenUuid?: string | null;
  onChoose: (user: Assignee) => void;
}

function People({ companyUuid, chosenUuid, onChoose }: PeopleProps): ReactNode {
  const { viewer } = useWorkspace();
  const { users } = useLazyLoadQuery<PeopleMenuItemsQuery>(
    graphql`
      query PeopleMenuItemsQuery($companyUuid: UUID) {
        users(first: 999, filter: { assignableIn: $companyUuid }) {
          nodes {
            id
            uuid
            name
          }
        }
      }
    `,
    { companyUuid },
    { fetchPolicy: 'store-and-network' },
  );
  const isMe = (user: Assignee): number => Number(user.uuid === viewer.uuid);
  return (users?.nodes ?? [])
    .toSorted((a, b) => isMe(b) - isMe(a))
    .map((user) => (
      <Menu.Item
        key={user.id}
        value={user.id}
        disabled={user.uuid === chosenUuid}
        onSelect={() => onChoose(user)}
      >
        {isMe(user) ? `${user.name} (you)` : user.name}
      </Menu.Item>
    ));
}

/** Everyone to whom a company's risks can be assigned, the user first. */
export function PeopleMenuItems(props: PeopleProps): ReactNode {
  return (
    <Loading fallback={<RowsSkeleton rows={2} />}>
      <People {...props} />
    </Loading>
  );
}
