import { Badge, HStack, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useNavigate } from 'react-router';
import type {
  CompanyTable_companies$data,
  CompanyTable_companies$key,
} from '../../__generated__/CompanyTable_companies.graphql';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { ScoreBadge, SeverityBreakdown } from '../../ui/badges';
import { Time } from '../../ui/displays';
import { titleCase } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { DataTable } from '../../ui/table/DataTable';

export const COMPANY_SORT_KEYS = [
  { key: 'NAME', direction: 'ASC' },
  { key: 'THREAT_SCORE', direction: 'DESC' },
  { key: 'LICENCE_TIER', direction: 'DESC' },
  { key: 'LATEST_RISK_AT', direction: 'DESC' },
] as const;

type Company = CompanyTable_companies$data[number];

interface CompanyTableProps {
  companies: CompanyTable_companies$key;
  isSortable?: boolean;
  onEdit?: (id: string) => void;
}

function Licence({ company: { licence, isActive } }: { company: Company }): ReactNode {
  return (
    <HStack gap="1.5" wrap="wrap">
      {titleCase(licence.tier)}
      {licence.isExpired && <Badge colorPalette="critical">Expired</Badge>}
      {!isActive && <Badge colorPalette="unset">Inactive</Badge>}
    </HStack>
  );
}

export function CompanyTable({
  companies,
  isSortable = false,
  onEdit,
}: CompanyTableProps): ReactNode {
  const { path, organisation, can } = useWorkspace();
  const navigate = useNavigate();
  const rows = useFragment(
    graphql`
      fragment CompanyTable_companies on Company @relay(plural: true) {
        id
        uuid
        name
        isActive
        isDemo
        hasDataAccess
        latestRiskAt
        organisation {
          name
        }
        licence {
          tier
          isExpired
        }
        threatScore {
          value
          grade
          severityCounts {
            critical
            high
            medium
            low
            informational
          }
        }
      }
    `,
    companies,
  );
  const seesRisks = can('risks:viewAny');
  return (
    <DataTable
      label="Companies"
      rows={rows}
      sortKeys={isSortable ? COMPANY_SORT_KEYS : undefined}
      onOpen={(company) => void navigate(path('', company.uuid))}
      columns={[
        {
          header: 'Company',
          sortKey: 'NAME',
          cell: (company) => (
            <HStack>
              <AppLink to={path('', company.uuid)} fontWeight="medium" truncate>
                {company.name}
              </AppLink>
              {company.isDemo && <Badge colorPalette="unset">Demo</Badge>}
            </HStack>
          ),
        },
        !organisation && {
          header: 'Organisation',
          isOptional: true,
          width: '12%',
          cell: (company) => company.organisation?.name,
        },
        {
          header: 'Licence',
          sortKey: 'LICENCE_TIER',
          width: '11%',
          cell: (company) => <Licence company={company} />,
        },
        seesRisks && {
          header: 'Threat Score',
          sortKey: 'THREAT_SCORE',
          width: '32',
          cell: (company) =>
            company.hasDataAccess ? (
              <ScoreBadge score={company.threatScore} />
            ) : (
              <Text color="fg.muted">Data Restricted</Text>
            ),
        },
        seesRisks && {
          header: 'Active Risks',
          width: '21.5rem',
          cell: ({ threatScore }) =>
            threatScore && <SeverityBreakdown counts={threatScore.severityCounts} />,
        },
        seesRisks && {
          header: 'Latest Risk',
          sortKey: 'LATEST_RISK_AT',
          width: '36',
          isOptional: true,
          cell: ({ latestRiskAt }) => latestRiskAt && <Time value={latestRiskAt} />,
        },
        onEdit !== undefined && {
          header: 'Actions',
          hideHeader: true,
          width: '14',
          cell: (company) =>
            company.hasDataAccess && (
              <IconAction
                size="2xs"
                label={`Edit ${company.name}`}
                onClick={() => onEdit(company.id)}
              >
                <Pencil />
              </IconAction>
            ),
        },
      ]}
    />
  );
}
