import { HStack, Text } from '@chakra-ui/react';
import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useNavigate } from 'react-router';
import type { CveTable_cves$key } from '../../../__generated__/CveTable_cves.graphql';
import { useWorkspace } from '../../../app/workspace';
import { AppLink } from '../../../ui/AppLink';
import { SeverityBadge } from '../../../ui/badges';
import { DataTable } from '../../../ui/table/DataTable';
import { INTEL } from '../addresses';
import { formatEpss } from '../../cve-matches/CveSignals';
import { formatDay, Muted, TwoLines } from '../labels';

export const CVE_FEEDS = ['KEV', 'EPSS', 'NVD', 'CVE_LIST'] as const;

export const CVE_SORT_KEYS = [
  { key: 'PUBLISHED_AT', direction: 'DESC' },
  { key: 'CVSS_SCORE', direction: 'DESC' },
  { key: 'EPSS_SCORE', direction: 'DESC' },
  { key: 'EXPLOITED_AT', direction: 'DESC' },
] as const;

const fragment = graphql`
  fragment CveTable_cves on Cve @relay(plural: true) {
    id
    cve
    title
    description
    isRejected
    severity
    publishedAt
    cvss {
      score
    }
    epss {
      probability
    }
    exploitation {
      addedAt
      isUsedByRansomware
    }
  }
`;

export function CveTable({
  cves,
  isSortable = false,
}: {
  cves: CveTable_cves$key;
  isSortable?: boolean;
}): ReactNode {
  const rows = useFragment(fragment, cves);
  const { path } = useWorkspace();
  const navigate = useNavigate();
  const addressOf = ({ cve }: { cve: string }): string => path(`${INTEL.cves}/${cve}`);
  return (
    <DataTable
      label="Vulnerabilities"
      rows={rows}
      sortKeys={isSortable ? CVE_SORT_KEYS : undefined}
      onOpen={(row) => void navigate(addressOf(row))}
      columns={[
        {
          header: 'Vulnerability',
          cell: (row) => (
            <TwoLines below={row.title ?? row.description ?? 'Not described by any loaded feed'}>
              <AppLink to={addressOf(row)}>{row.cve}</AppLink>{' '}
              {row.isRejected && <Muted>(rejected)</Muted>}
            </TwoLines>
          ),
        },
        {
          header: 'CVSS',
          sortKey: 'CVSS_SCORE',
          width: '36',
          cell: ({ cvss, severity }) =>
            cvss && severity ? (
              <HStack>
                <Text w="7">{cvss.score.toFixed(1)}</Text>
                <SeverityBadge severity={severity} />
              </HStack>
            ) : (
              <Muted>Not scored</Muted>
            ),
        },
        {
          header: 'EPSS',
          sortKey: 'EPSS_SCORE',
          width: '20',
          cell: ({ epss }) => (epss ? formatEpss(epss.probability) : <Muted>–</Muted>),
        },
        {
          header: 'Known exploited',
          sortKey: 'EXPLOITED_AT',
          width: '40',
          cell: ({ exploitation }) =>
            exploitation ? (
              <TwoLines below={exploitation.isUsedByRansomware && 'Used by ransomware'}>
                <HStack color="critical.fg" gap="1.5">
                  <Flame size={14} /> {formatDay(exploitation.addedAt)}
                </HStack>
              </TwoLines>
            ) : (
              <Muted>–</Muted>
            ),
        },
        {
          header: 'Published',
          sortKey: 'PUBLISHED_AT',
          width: '36',
          cell: (row) => <Muted>{formatDay(row.publishedAt) || '–'}</Muted>,
        },
      ]}
    />
  );
}
