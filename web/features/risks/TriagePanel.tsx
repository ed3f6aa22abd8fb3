import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { TriagePanel_risk$key } from '../../__generated__/TriagePanel_risk.graphql';
import { useWorkspace } from '../../app/workspace';
import { SeverityBadge, StatusLabel } from '../../ui/badges';
import { Facts, LongText } from '../../ui/displays';
import { formatDate, titleCase } from '../../ui/format';
import { MenuButton } from '../../ui/menus';
import { Panel } from '../../ui/Panel';
import { DueDate } from './DueDate';
import { AssigneeMenu, SeverityMenu, StatusMenu } from './triage-menus';
import { useTriage } from './use-triage';

function control(label: string, value: ReactNode): ReactNode {
  return (
    <MenuButton w="full" justifyContent="space-between">
      <Text as="span" truncate>
        <Text as="span" srOnly>
          {label}:{' '}
        </Text>
        {value}
      </Text>
    </MenuButton>
  );
}

export function TriagePanel({
  risk: riskKey,
  onChanged,
}: {
  risk: TriagePanel_risk$key;
  onChanged: () => void;
}): ReactNode {
  const { can, viewer } = useWorkspace();
  const risk = useFragment(
    graphql`
      fragment TriagePanel_risk on Risk {
        id
        name
        status
        severity
        observedSeverity
        dueAt
        isOverdue
        ignoredUntil
        resolvedAt
        resolvedComment
        assignee {
          uuid
          name
        }
        company {
          uuid
        }
      }
    `,
    riskKey,
  );
  const triage = useTriage([risk.id], onChanged, risk);
  const status = <StatusLabel status={risk.status} />;
  const severity = <SeverityBadge severity={risk.severity} />;
  const assignee = can('users:viewAny')
    ? (risk.assignee?.name ?? 'Unassigned')
    : '(Hidden for demo)';
  const mayAssign = can('risks:assign') && can('users:viewAny');
  return (
    <Panel title="Triage">
      <Facts
        facts={[
          [
            'Status',
            can('risks:updateStatus') ? (
              <StatusMenu
                trigger={control('Status', status)}
                triage={triage}
                current={risk.status}
              />
            ) : (
              status
            ),
          ],
          [
            'Assignee',
            mayAssign ? (
              <AssigneeMenu
                trigger={control('Assignee', assignee)}
                triage={triage}
                companyUuid={risk.company?.uuid}
                currentUuid={risk.assignee?.uuid}
              />
            ) : (
              !viewer.vipPersonUuid && assignee
            ),
          ],
          [
            'Severity',
            can('risks:update') ? (
              <SeverityMenu
                trigger={control('Severity', severity)}
                triage={triage}
                current={risk.severity}
              />
            ) : (
              severity
            ),
          ],
          [
            'Reported as',
            risk.observedSeverity !== risk.severity && titleCase(risk.observedSeverity),
          ],
          ['Due', <DueDate status={risk.status} dueAt={risk.dueAt} isOverdue={risk.isOverdue} />],
          ['Ignored until', risk.ignoredUntil && formatDate(risk.ignoredUntil)],
          ['Resolved', risk.resolvedAt && formatDate(risk.resolvedAt)],
          ['Resolution', risk.resolvedComment && <LongText text={risk.resolvedComment} />],
        ]}
      />
    </Panel>
  );
}
