import { Box, HStack, Text } from '@chakra-ui/react';
import { MessageSquare } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useNavigate } from 'react-router';
import type {
  RiskTable_risks$data,
  RiskTable_risks$key,
} from '../../__generated__/RiskTable_risks.graphql';
import { NewRows } from '../../app/live/NewRows';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { SeverityBadge, StatusLabel } from '../../ui/badges';
import { Time } from '../../ui/displays';
import { countOf } from '../../ui/format';
import { useKeys } from '../../ui/keys';
import { Panel } from '../../ui/Panel';
import { DataTable } from '../../ui/table/DataTable';
import { useCurrentRow } from '../../ui/table/use-current-row';
import { CveSignals } from '../cve-matches/CveSignals';
import { LockedBadge } from '../free-licence/LockedBadge';
import { ListEnd } from '../free-licence/Unlisted';
import { GuardedBadge } from '../people/labels';
import { BulkActions } from './BulkActions';
import { DueDate } from './DueDate';
import { subjectOf } from './hostile';
import { FROM_LIST, rememberList, useRiskPaths, type ListView } from './paths';
import { TriageKeys } from './TriageKeys';

export const RISK_SORT_KEYS = [
  { key: 'SEVERITY', direction: 'ASC' },
  { key: 'NAME', direction: 'ASC' },
  { key: 'ASSET', direction: 'ASC' },
  { key: 'STATUS', direction: 'ASC' },
  { key: 'DUE_AT', direction: 'ASC' },
  { key: 'LAST_SEEN_AT', direction: 'DESC' },
  { key: 'CREATED_AT', direction: 'DESC' },
] as const;

const fragment = graphql`
  fragment RiskTable_risks on RiskConnection {
    __id
    totalCount
    unlistedCount
    pageInfo {
      currentPage
      lastPage
    }
    nodes {
      id
      uuid
      name
      severity
      status
      kind
      assetName
      isRead
      isGuarded
      isWithheld
      isLocked
      isOverdue
      dueAt
      lastSeenAt
      commentCount
      ...CveSignals_risk
      assignee {
        name
      }
      company {
        uuid
        name
      }
    }
  }
`;

type Risk = RiskTable_risks$data['nodes'][number];

function subjectLineOf(risk: Risk): ReactNode {
  if (risk.isLocked) return 'Upgrade to see the details';
  return risk.isWithheld ? 'Private to a VIP' : subjectOf(risk);
}

function RiskName({ risk, to }: { risk: Risk; to: string }): ReactNode {
  return (
    <>
      <HStack gap="2">
        <AppLink to={to} title={risk.name} fontWeight={risk.isRead ? 'normal' : 'medium'} truncate>
          {risk.name}
        </AppLink>
        {risk.isGuarded && <GuardedBadge />}
        {risk.isLocked && <LockedBadge />}
        {!risk.isRead && (
          <Box
            role="img"
            aria-label="Unread"
            title="Unread"
            boxSize="1.5"
            flexShrink="0"
            rounded="full"
            bg="informational.solid"
          />
        )}
        {risk.commentCount > 0 && (
          <HStack
            role="img"
            aria-label={countOf(risk.commentCount, 'comment')}
            gap="1"
            flexShrink="0"
            color="fg.muted"
            fontSize="xs"
          >
            <MessageSquare size={12} /> {risk.commentCount}
          </HStack>
        )}
      </HStack>
      <HStack gap="2">
        <Text color="fg.muted" fontSize="xs" truncate>
          {subjectLineOf(risk)}
        </Text>
        <CveSignals risk={risk} />
      </HStack>
    </>
  );
}

interface RiskTableProps extends ListView {
  risks: RiskTable_risks$key;
  /** Shown when there are no rows. */
  empty: ReactNode;
}

export function RiskTable({ risks: risksKey, filter, sort, empty }: RiskTableProps): ReactNode {
  const { can, singleCompany } = useWorkspace();
  const paths = useRiskPaths();
  const navigate = useNavigate();
  const risks = useFragment(fragment, risksKey);
  const [selectedIds, setSelectedIds] = useState<ReadonlySet<string>>(new Set());
  useEffect(() => rememberList({ filter, sort }), [filter, sort]);

  const selected = risks.nodes.filter(({ id }) => selectedIds.has(id));
  const current = useCurrentRow(risks.nodes);
  const changeable = current && !current.isLocked ? [current] : [];
  useKeys({
    x() {
      if (!can('risks:updateStatus')) return;
      const ids = new Set(selectedIds);
      for (const { id } of changeable) if (!ids.delete(id)) ids.add(id);
      setSelectedIds(ids);
    },
  });

  const pathOf = (risk: Risk): string =>
    paths.screen(`risks/${risk.uuid}`, risk.company?.uuid) + FROM_LIST;
  const spansCompanies = Boolean(filter?.allCompanies) || !singleCompany;
  const selection = {
    ids: selectedIds,
    onChange: setSelectedIds,
    isSelectable: (risk: Risk) => !risk.isLocked,
    nameOf: (risk: Risk) => [risk.name, subjectOf(risk)].filter(Boolean).join(' on '),
  };
  const news = (
    <NewRows list={risks} type="RISK" nouns={['risk', 'risks']} spansCompanies={spansCompanies} />
  );
  if (risks.totalCount === 0)
    return (
      <>
        {news}
        <Panel flush>{empty}</Panel>
      </>
    );
  return (
    <>
      {news}
      <Panel flush>
        <DataTable
          label="Risks"
          rows={risks.nodes}
          current={current}
          sortKeys={RISK_SORT_KEYS}
          selection={can('risks:updateStatus') ? selection : undefined}
          onOpen={(risk) => void navigate(pathOf(risk))}
          columns={[
            {
              header: 'Severity',
              sortKey: 'SEVERITY',
              width: '7.25rem',
              cell: (risk) => <SeverityBadge severity={risk.severity} />,
            },
            {
              header: 'Risk',
              sortKey: 'NAME',
              second: { header: 'Asset', sortKey: 'ASSET' },
              cell: (risk) => <RiskName risk={risk} to={pathOf(risk)} />,
            },
            spansCompanies && {
              header: 'Company',
              width: '28',
              cell: (risk) => risk.company?.name,
            },
            {
              header: 'Status',
              sortKey: 'STATUS',
              width: '32',
              cell: (risk) => <StatusLabel status={risk.status} />,
            },
            can('users:viewAny') && {
              header: 'Assignee',
              width: '32',
              cell: (risk) => risk.assignee?.name ?? <Text color="fg.muted">–</Text>,
            },
            {
              header: 'Due',
              sortKey: 'DUE_AT',
              width: '32',
              cell: (risk) => (
                <DueDate status={risk.status} dueAt={risk.dueAt} isOverdue={risk.isOverdue} />
              ),
            },
            !spansCompanies && {
              header: 'Last Seen',
              sortKey: 'LAST_SEEN_AT',
              width: '36',
              isOptional: true,
              cell: (risk) => <Time value={risk.lastSeenAt} />,
            },
          ]}
        />
        <ListEnd list={risks} noun="risk" />
      </Panel>
      <TriageKeys ids={(selected.length > 0 ? selected : changeable).map(({ id }) => id)} />
      <BulkActions risks={selected} listId={risks.__id} onClear={() => setSelectedIds(new Set())} />
    </>
  );
}
