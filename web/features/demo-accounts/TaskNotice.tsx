import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { TaskNotice_task$key } from '../../__generated__/TaskNotice_task.graphql';
import { Notice } from '../../ui/Notice';

export function TaskNotice({ task }: { task: TaskNotice_task$key }): ReactNode {
  const { action, subject, status, error } = useFragment(
    graphql`
      fragment TaskNotice_task on DemoTask {
        action
        subject
        status
        error
      }
    `,
    task,
  );
  const doing = `${action === 'RESET' ? 'Seeding' : 'Removing'} ${subject}`;
  if (status === 'COMPLETE') return null;
  return status === 'RUNNING' ? (
    <Notice tone="info" title={`${doing}…`}>
      It can take a minute, and goes on if you leave this page.
    </Notice>
  ) : (
    <Notice tone="warning" title={`${doing} failed, and changed nothing`}>
      {error}
    </Notice>
  );
}
