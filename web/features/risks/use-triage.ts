import { graphql, useMutation } from 'react-relay';
import type { useTriageAssignMutation } from '../../__generated__/useTriageAssignMutation.graphql';
import type { useTriageSeverityMutation } from '../../__generated__/useTriageSeverityMutation.graphql';
import type { useTriageStatusMutation } from '../../__generated__/useTriageStatusMutation.graphql';
import type { Severity } from '../../ui/badges';
import { countOf } from '../../ui/format';
import { onEach } from '../../ui/optimistic';
import { announce } from '../../ui/outcome';
import { ACTIVE_STATUSES } from './filter';
import type { Assignee } from './PeopleMenuItems';
import type { StatusChange } from './StatusDialog';

const statusMutation = graphql`
  mutation useTriageStatusMutation($input: RiskStatusChangeInput!) {
    riskStatusChange(input: $input) {
      risks {
        status
        isOverdue
        dueAt
        resolvedAt
        resolvedComment
        ignoredUntil
      }
      userErrors {
        message
      }
    }
  }
`;

const severityMutation = graphql`
  mutation useTriageSeverityMutation($input: RiskSeverityChangeInput!) {
    riskSeverityChange(input: $input) {
      risks {
        severity
        isOverdue
        dueAt
      }
      userErrors {
        message
      }
    }
  }
`;

const assignMutation = graphql`
  mutation useTriageAssignMutation($input: RiskAssignInput!) {
    riskAssign(input: $input) {
      risks {
        assignee {
          uuid
          name
        }
      }
      userErrors {
        message
      }
    }
  }
`;

const FAILURE = 'Failed to update records';

export interface Triage {
  changeStatus: (change: StatusChange) => void;
  changeSeverity: (severity: Severity) => void;
  assign: (user: Assignee | null) => void;
}

interface NamedRisk {
  readonly name: string;
  readonly status: StatusChange['status'];
}

function statusFailure(risk: NamedRisk | undefined, to: NamedRisk['status']): string {
  if (risk && to === 'RESOLVED') return `Resolving ${risk.name} failed`;
  return risk?.status === 'RESOLVED' ? `Unresolving ${risk.name} failed` : FAILURE;
}

/** Changes that show at once on the given risks, and are taken back if the server refuses. */
export function useTriage(
  ids: string[],
  onSuccess: () => void,
  /** The one risk that a screen is about, which a failure then names. */
  named?: NamedRisk,
): Triage {
  const [commitStatus] = useMutation<useTriageStatusMutation>(statusMutation);
  const [commitSeverity] = useMutation<useTriageSeverityMutation>(severityMutation);
  const [commitAssignment] = useMutation<useTriageAssignMutation>(assignMutation);
  const outcome = {
    success: `${countOf(ids.length, 'record')} updated`,
    failure: FAILURE,
    onSuccess,
  };
  return {
    changeStatus: (change) =>
      commitStatus({
        variables: { input: { ids, ...change } },
        optimisticUpdater: onEach(ids, (risk) => {
          risk.setValue(change.status, 'status');
          if (!ACTIVE_STATUSES.includes(change.status)) risk.setValue(false, 'isOverdue');
        }),
        ...announce({
          success: ids.length === 1 ? 'Status changed successfully' : outcome.success,
          failure: statusFailure(named, change.status),
          onSuccess,
        }),
      }),
    changeSeverity: (severity) =>
      commitSeverity({
        variables: { input: { ids, severity } },
        optimisticUpdater: onEach(ids, (risk) => risk.setValue(severity, 'severity')),
        ...announce(outcome),
      }),
    assign: (user) =>
      commitAssignment({
        variables: { input: { ids, assigneeId: user?.id ?? null } },
        optimisticUpdater: onEach(ids, (risk, store) => {
          const assignee = user && store.get(user.id);
          if (assignee) risk.setLinkedRecord(assignee, 'assignee');
          else risk.setValue(null, 'assignee');
        }),
        ...announce(outcome),
      }),
  };
}
