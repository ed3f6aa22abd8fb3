import { Box, HStack, Link, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useNavigate } from 'react-router';
import type {
  SupplierTable_suppliers$data,
  SupplierTable_suppliers$key,
} from '../../__generated__/SupplierTable_suppliers.graphql';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { SeverityBreakdown } from '../../ui/badges';
import { formatDate } from '../../ui/format';
import { DataTable } from '../../ui/table/DataTable';
import { ImpactMenu } from './ImpactMenu';
import { GradeCell, SupplierLogo } from './labels';
import { wordingFor } from './wording';

export const SORT_KEYS = [
  { key: 'NAME', direction: 'ASC' },
  { key: 'DOMAIN', direction: 'ASC' },
  { key: 'SCORE', direction: 'DESC' },
  { key: 'SEVERITY_COUNTS', direction: 'DESC' },
  { key: 'BUSINESS_IMPACT', direction: 'DESC' },
  { key: 'LATEST_BREACH_AT', direction: 'DESC' },
  { key: 'LATEST_RISK_AT', direction: 'DESC' },
] as const;

const fragment = graphql`
  fragment SupplierTable_suppliers on Supplier @relay(plural: true) {
    id
    uuid
    name
    domain
    logo
    status
    threatScore {
      value
      grade
    }
    severityCounts {
      critical
      high
      medium
      low
    }
    latestBreachAt
    latestBreachLink
    latestRiskAt
    ...ImpactMenu_supplier
  }
`;

type Row = SupplierTable_suppliers$data[number];

const NONE = (
  <Text as="span" color="fg.muted">
    –
  </Text>
);

function LatestDates({ latestBreachAt: at, latestBreachLink: link, latestRiskAt }: Row): ReactNode {
  const breach =
    at && link ? (
      <Link href={link} target="_blank" rel="noopener noreferrer" color="informational.fg">
        {formatDate(at)}
      </Link>
    ) : (
      at && formatDate(at)
    );
  return (
    <>
      <div>{breach ?? NONE}</div>
      <Text color="fg.muted" fontSize="xs">
        {latestRiskAt ? formatDate(latestRiskAt) : '–'}
      </Text>
    </>
  );
}

export function SupplierTable({
  suppliers,
}: {
  suppliers: SupplierTable_suppliers$key;
}): ReactNode {
  const { company, path } = useWorkspace();
  const navigate = useNavigate();
  const rows = useFragment(fragment, suppliers);
  const { One, Many } = wordingFor(company);
  const pathOf = ({ uuid }: Row): string => path(`supplier-risks/${uuid}`);
  return (
    <DataTable
      label={Many}
      rows={rows}
      sortKeys={SORT_KEYS}
      onOpen={(row) => void navigate(pathOf(row))}
      columns={[
        {
          header: `${One} Name`,
          sortKey: 'NAME',
          second: { header: 'Domain', sortKey: 'DOMAIN' },
          cell: (row) => (
            <HStack gap="3">
              <SupplierLogo name={row.name} logo={row.logo} />
              <Box minW="0">
                <AppLink
                  to={pathOf(row)}
                  fontWeight="medium"
                  display="block"
                  title={row.name}
                  truncate
                >
                  {row.name}
                </AppLink>
                <Text color="fg.muted" fontSize="xs" truncate>
                  {row.domain}
                </Text>
              </Box>
            </HStack>
          ),
        },
        {
          header: 'Grade',
          width: '28',
          cell: ({ status, threatScore }) => (
            <GradeCell status={status} threatScore={threatScore && { grade: threatScore.grade }} />
          ),
        },
        {
          header: 'Threat Score',
          sortKey: 'SCORE',
          width: '28',
          cell: ({ threatScore }) => threatScore?.value ?? NONE,
        },
        {
          header: 'Risk Breakdown',
          sortKey: 'SEVERITY_COUNTS',
          width: '18%',
          cell: ({ threatScore, severityCounts: { critical, high, medium, low } }) =>
            threatScore || critical + high + medium + low > 0 ? (
              <SeverityBreakdown counts={{ critical, high, medium, low, informational: 0 }} />
            ) : (
              NONE
            ),
        },
        {
          header: 'Business Impact',
          sortKey: 'BUSINESS_IMPACT',
          width: '36',
          cell: (row) => <ImpactMenu supplier={row} />,
        },
        {
          header: 'Latest Breach',
          sortKey: 'LATEST_BREACH_AT',
          second: { header: 'Latest Risk', sortKey: 'LATEST_RISK_AT' },
          width: '12.5rem',
          cell: LatestDates,
        },
      ]}
    />
  );
}
