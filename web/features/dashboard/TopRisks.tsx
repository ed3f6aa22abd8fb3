import { Box, HStack } from '@chakra-ui/react';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useNavigate, useRevalidator } from 'react-router';
import type { TopRisks_company$key } from '../../__generated__/TopRisks_company.graphql';
import { AppLink } from '../../ui/AppLink';
import { SeverityBadge, StatusLabel, type Status } from '../../ui/badges';
import { Tick } from '../../ui/fields';
import { countOf } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { readStored, useStored, writeStored } from '../../ui/stored';
import { DataTable } from '../../ui/table/DataTable';
import { LockedBadge } from '../free-licence/LockedBadge';
import { UnlistedPrompt } from '../free-licence/Unlisted';
import { ACTIVE_STATUSES } from '../risks/filter';
import { ALL_OF_GROUP, useRiskPaths } from '../risks/paths';

const HIDE_CLOSED = 'topRisksHideClosed';

/** For the loader: the statuses that the user has chosen to see here. */
export function topRiskStatuses(): Status[] | null {
  return readStored(HIDE_CLOSED) === 'false' ? null : ACTIVE_STATUSES;
}

export function TopRisks({ company }: { company: TopRisks_company$key }): ReactNode {
  const paths = useRiskPaths();
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const { riskGroups } = useFragment(
    graphql`
      fragment TopRisks_company on Company
      @argumentDefinitions(statuses: { type: "[RiskStatus!]" }) {
        riskGroups(first: 8, filter: { statuses: $statuses }) {
          unlistedCount
          nodes {
            id
            isLocked
            name
            severity
            status
            riskCount
            latestAssetName
            type {
              uuid
            }
          }
        }
      }
    `,
    company,
  );
  const toggle = (
    <Tick
      checked={useStored(HIDE_CLOSED) !== 'false'}
      onChange={(isHiding) => {
        writeStored(HIDE_CLOSED, String(isHiding));
        void revalidate();
      }}
    >
      Hide resolved and ignored
    </Tick>
  );
  return (
    <Panel title="Top Risks" action={toggle} flush>
      {riskGroups?.nodes.length ? (
        <DataTable
          label="Top risks"
          rows={riskGroups.nodes}
          onOpen={(group) => void navigate(paths.group(group, ALL_OF_GROUP))}
          columns={[
            {
              header: 'Severity',
              width: '7.5rem',
              cell: (group) => <SeverityBadge severity={group.severity} />,
            },
            {
              header: 'Risk',
              cell: (group) => (
                <HStack>
                  <AppLink
                    truncate
                    to={paths.group(group, ALL_OF_GROUP)}
                    title={group.name}
                    fontWeight="medium"
                  >
                    {group.name}
                  </AppLink>
                  {group.isLocked && <LockedBadge />}
                </HStack>
              ),
            },
            {
              header: 'Affects',
              width: '28%',
              isOptional: true,
              cell: (group) =>
                group.riskCount === 1
                  ? (group.latestAssetName ?? '–')
                  : countOf(group.riskCount, 'record'),
            },
            {
              header: 'Status',
              width: '32',
              cell: (group) => <StatusLabel status={group.status} />,
            },
          ]}
        />
      ) : (
        <Empty
          icon={<ShieldCheck />}
          title="No Unresolved Risks"
          hint="All current risks are resolved."
        />
      )}
      {riskGroups && riskGroups.unlistedCount > 0 && (
        <Box p="4">
          <UnlistedPrompt count={riskGroups.unlistedCount} noun="group" />
        </Box>
      )}
    </Panel>
  );
}
