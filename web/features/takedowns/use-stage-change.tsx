import { useState, type ReactNode } from 'react';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { useStageChangeMutation } from '../../__generated__/useStageChangeMutation.graphql';
import { onEach } from '../../ui/optimistic';
import { announce } from '../../ui/outcome';
import type { Stage } from './badges';
import { FinishDialog, type Ending, type Finishing } from './FinishDialog';

const mutation = graphql`
  mutation useStageChangeMutation($input: TakedownStatusChangeInput!) {
    takedownStatusChange(input: $input) {
      takedown {
        status
        ...badges_takedown
      }
      userErrors {
        message
      }
    }
  }
`;

type Moving = Finishing & { id: string; status: Stage };

/** Moves a takedown at once, and back if the server refuses. Finishing first asks how it ended. */
export function useStageChange(): [move: (takedown: Moving, to: Stage) => void, dialog: ReactNode] {
  const [commit] = useMutation<useStageChangeMutation>(mutation);
  const { revalidate } = useRevalidator();
  const [finishing, setFinishing] = useState<Moving>();
  const send = (id: string, status: Stage, ending?: Ending): void => {
    const refresh = (): void => void revalidate();
    commit({
      variables: { input: { id, status, ...ending } },
      optimisticUpdater: onEach([id], (record) =>
        record.setValue(status, 'status').setValue(ending?.outcome ?? null, 'outcome'),
      ),
      ...announce({
        success: 'Status changed successfully',
        failure: 'Could not move the takedown',
        onSuccess: refresh,
        onRefusal: refresh,
      }),
    });
  };
  const move = (takedown: Moving, to: Stage): void => {
    if (to === takedown.status) return;
    if (to === 'FINISHED') setFinishing(takedown);
    else send(takedown.id, to);
  };
  const dialog = finishing && (
    <FinishDialog
      takedown={finishing}
      onFinish={(ending) => send(finishing.id, 'FINISHED', ending)}
      onClose={() => setFinishing(undefined)}
    />
  );
  return [move, dialog];
}
