import { graphql, useMutation } from 'react-relay';
import type { useMarksAllMutation } from '../../__generated__/useMarksAllMutation.graphql';
import type { useMarksMutation } from '../../__generated__/useMarksMutation.graphql';
import { announce } from '../../ui/outcome';

const markMutation = graphql`
  mutation useMarksMutation($input: NotificationMarkInput!) {
    notificationMark(input: $input) {
      notification {
        isRead
      }
      viewer {
        unreadNotificationCount
      }
      userErrors {
        message
      }
    }
  }
`;

const markAllMutation = graphql`
  mutation useMarksAllMutation {
    notificationsMarkAllRead {
      viewer {
        unreadNotificationCount
      }
      userErrors {
        message
      }
    }
  }
`;

interface Marks {
  mark: (id: string, isRead: boolean) => void;
  /** Given the notifications that are on the screen. */
  markAllRead: (shown: readonly { id: string }[]) => void;
}

export function useMarks(): Marks {
  const [commitOne] = useMutation<useMarksMutation>(markMutation);
  const [commitAll] = useMutation<useMarksAllMutation>(markAllMutation);
  return {
    mark: (id, isRead) =>
      void commitOne({
        variables: { input: { id, isRead } },
        optimisticUpdater: (store) => void store.get(id)?.setValue(isRead, 'isRead'),
        ...announce({ failure: 'The notification could not be marked' }),
      }),
    markAllRead: (shown) =>
      void commitAll({
        variables: {},
        updater(store, response) {
          if (!response?.notificationsMarkAllRead.viewer) return;
          for (const { id } of shown) store.get(id)?.setValue(true, 'isRead');
        },
        ...announce({ failure: 'The notifications could not be marked' }),
      }),
  };
}
