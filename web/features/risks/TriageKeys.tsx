import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { useWorkspace } from '../../app/workspace';
import { SEVERITIES } from '../../ui/badges';
import { useKeys } from '../../ui/keys';
import { StatusDialog } from './StatusDialog';
import { useTriage } from './use-triage';

interface Asking {
  status: 'RESOLVED' | 'IGNORED';
  /** As they were at the key: the list may move on while the dialog is open. */
  ids: string[];
}

/** The keys that change these risks. The help overlay lists them. */
export function TriageKeys({ ids }: { ids: string[] }): ReactNode {
  const { can, viewer } = useWorkspace();
  const { revalidate } = useRevalidator();
  const [asking, setAsking] = useState<Asking>();
  const triage = useTriage(asking?.ids ?? ids, () => void revalidate());
  const may = (permission: string): boolean => ids.length > 0 && can(permission);
  useKeys({
    ...(may('risks:updateStatus') && {
      o: () => triage.changeStatus({ status: 'OPEN' }),
      i: () => triage.changeStatus({ status: 'INVESTIGATING' }),
      m: () => triage.changeStatus({ status: 'MITIGATING' }),
      r: () => setAsking({ status: 'RESOLVED', ids }),
      g: () => setAsking({ status: 'IGNORED', ids }),
    }),
    ...(may('risks:assign') && {
      a: () => triage.assign({ ...viewer, id: viewer.userId }),
      u: () => triage.assign(null),
    }),
    ...(may('risks:update') &&
      Object.fromEntries(
        SEVERITIES.map((severity, index) => [index + 1, () => triage.changeSeverity(severity)]),
      )),
  });
  return (
    asking && (
      <StatusDialog
        status={asking.status}
        count={asking.ids.length}
        onConfirm={triage.changeStatus}
        onClose={() => setAsking(undefined)}
      />
    )
  );
}
