import { Menu } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import {
  SEVERITIES,
  SeverityBadge,
  STATUSES,
  StatusLabel,
  type Severity,
  type Status,
} from '../../ui/badges';
import { DropMenu } from '../../ui/menus';
import { PeopleMenuItems } from './PeopleMenuItems';
import { StatusDialog } from './StatusDialog';
import type { Triage } from './use-triage';

interface TriageMenuProps {
  trigger: ReactNode;
  triage: Triage;
}

export function StatusMenu({
  trigger,
  triage,
  current,
  count = 1,
}: TriageMenuProps & { current?: Status; count?: number }): ReactNode {
  const [asking, setAsking] = useState<'RESOLVED' | 'IGNORED'>();
  const choose = (status: Status): void =>
    status === 'RESOLVED' ? setAsking(status) : triage.changeStatus({ status });
  return (
    <>
      <DropMenu trigger={trigger}>
        {STATUSES.map((status) => (
          <Menu.Item
            key={status}
            value={status}
            disabled={status === current}
            onSelect={() => choose(status)}
          >
            <StatusLabel status={status} />
          </Menu.Item>
        ))}
        <Menu.Separator />
        <Menu.Item value="ignore-until" onSelect={() => setAsking('IGNORED')}>
          Ignore until…
        </Menu.Item>
      </DropMenu>
      {asking && (
        <StatusDialog
          status={asking}
          count={count}
          onConfirm={triage.changeStatus}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}

export function SeverityMenu({
  trigger,
  triage,
  current,
}: TriageMenuProps & { current?: Severity }): ReactNode {
  return (
    <DropMenu trigger={trigger}>
      {SEVERITIES.map((severity) => (
        <Menu.Item
          key={severity}
          value={severity}
          disabled={severity === current}
          onSelect={() => triage.changeSeverity(severity)}
        >
          <SeverityBadge severity={severity} />
        </Menu.Item>
      ))}
    </DropMenu>
  );
}

export function AssigneeMenu({
  trigger,
  triage,
  companyUuid,
  currentUuid,
}: TriageMenuProps & { companyUuid: string | undefined; currentUuid?: string }): ReactNode {
  return (
    <DropMenu trigger={trigger}>
      <Menu.Item value="nobody" onSelect={() => triage.assign(null)}>
        Unassigned
      </Menu.Item>
      <Menu.Separator />
      <PeopleMenuItems
        companyUuid={companyUuid}
        chosenUuid={currentUuid}
        onChoose={triage.assign}
      />
    </DropMenu>
  );
}
