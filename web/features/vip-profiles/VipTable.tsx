import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useNavigate } from 'react-router';
import type { VipTable_profiles$key } from '../../__generated__/VipTable_profiles.graphql';
import { useWorkspace } from '../../app/workspace';
import { ScoreBadge, SeverityBreakdown } from '../../ui/badges';
import { Time } from '../../ui/displays';
import { DataTable } from '../../ui/table/DataTable';
import { PersonName } from '../people/PersonName';

export const VIP_SORT_KEYS = [
  { key: 'THREAT_SCORE', direction: 'DESC' },
  { key: 'NAME', direction: 'ASC' },
  { key: 'LATEST_RISK_AT', direction: 'DESC' },
] as const;

const fragment = graphql`
  fragment VipTable_profiles on VipProfile @relay(plural: true) {
    id
    uuid
    company {
      uuid
      name
    }
    person {
      uuid
      guardedCount
      latestRiskAt
      threatScore {
        grade
        value
      }
      severityCounts {
        critical
        high
        medium
        low
        informational
      }
      ...PersonName_person
    }
  }
`;

/** The tracker spans companies, is not sorted from the address, and opens a VIP's risks. */
export function VipTable({
  profiles,
  isTracker = false,
}: {
  profiles: VipTable_profiles$key;
  isTracker?: boolean;
}): ReactNode {
  const { path } = useWorkspace();
  const navigate = useNavigate();
  const rows = useFragment(fragment, profiles).flatMap(({ id, uuid, company, person }) => {
    if (!person) return [];
    const screen = isTracker ? `people/${person.uuid}/risk-types` : `vip-profiles/${uuid}`;
    return { id, company, person, to: path(screen, company?.uuid) };
  });
  return (
    <DataTable
      label="VIPs"
      rows={rows}
      sortKeys={isTracker ? undefined : VIP_SORT_KEYS}
      onOpen={({ to }) => void navigate(to)}
      columns={[
        {
          header: 'Name',
          sortKey: 'NAME',
          cell: ({ person, to }) => <PersonName person={person} to={to} />,
        },
        isTracker && { header: 'Company', width: '28', cell: ({ company }) => company?.name },
        {
          header: 'Threat Score',
          sortKey: 'THREAT_SCORE',
          width: '32',
          cell: ({ person }) => <ScoreBadge score={person.threatScore} />,
        },
        {
          header: 'Active Risks',
          width: '56',
          cell: ({ person }) => <SeverityBreakdown counts={person.severityCounts} />,
        },
        {
          header: 'Guarded',
          width: '24',
          isOptional: isTracker,
          cell: ({ person }) => person.guardedCount,
        },
        {
          header: 'Latest Risk',
          sortKey: 'LATEST_RISK_AT',
          width: '36',
          isOptional: true,
          cell: ({ person: { latestRiskAt: at } }) =>
            at ? <Time value={at} /> : <Text color="fg.muted">–</Text>,
        },
      ]}
    />
  );
}
