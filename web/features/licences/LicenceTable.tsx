import { Badge, HStack, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  LicenceTable_companies$data,
  LicenceTable_companies$key,
} from '../../__generated__/LicenceTable_companies.graphql';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { formatDate, formatNumber, titleCase } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { SecondLine } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import { BlocksDialog } from './BlocksDialog';
import { limitName } from './wording';

const fragment = graphql`
  fragment LicenceTable_companies on Company @relay(plural: true) {
    id
    uuid
    name
    isMaster
    licence {
      tier
      expiresAt
      isExpired
      blocks
      limits {
        kind
        maximum
        used
      }
    }
  }
`;

type Company = LicenceTable_companies$data[number];

function Used({ company, kind }: { company: Company; kind: string }): ReactNode {
  const { used, maximum } = company.licence.limits.find((limit) => limit.kind === kind) ?? {};
  const isFull =
    typeof used === 'number' && typeof maximum === 'number' && maximum > 0 && used >= maximum;
  return (
    <Text whiteSpace="nowrap" color={isFull ? 'high.fg' : undefined}>
      {typeof used === 'number' ? formatNumber(used) : <span title="Data Restricted">–</span>}
      <Text as="span" color="fg.muted">
        {typeof maximum === 'number' && ` / ${formatNumber(maximum)}`}
      </Text>
    </Text>
  );
}

/** Companies with their licences and what they use of them. */
export function LicenceTable({ companies }: { companies: LicenceTable_companies$key }): ReactNode {
  const { viewer, can, path } = useWorkspace();
  const rows = useFragment(fragment, companies);
  const [editing, setEditing] = useState<Company>();
  const page = viewer.isAdmin ? 'settings/license/license-overview' : '';
  return (
    <>
      <DataTable
        label="Licences"
        rows={rows}
        columns={[
          {
            header: 'Company',
            cell: ({ name, uuid }) => (
              <AppLink to={path(page, uuid)} fontWeight="medium" truncate>
                {name}
              </AppLink>
            ),
          },
          {
            header: 'Licence',
            width: '44',
            cell: ({ licence: { tier, expiresAt, isExpired } }) => (
              <>
                <HStack gap="1.5">
                  {titleCase(tier)} {isExpired && <Badge colorPalette="critical">Expired</Badge>}
                </HStack>
                {expiresAt && <SecondLine>Until {formatDate(expiresAt)}</SecondLine>}
              </>
            ),
          },
          {
            header: 'Blocks',
            width: '24',
            cell: (company) => (
              <HStack>
                {formatNumber(company.licence.blocks)}
                {can('companies:update') && (viewer.isAdmin || !company.isMaster) && (
                  <IconAction
                    size="2xs"
                    label={`Change the blocks of ${company.name}`}
                    onClick={() => setEditing(company)}
                  >
                    <Pencil />
                  </IconAction>
                )}
              </HStack>
            ),
          },
          ...['USERS', 'DOMAINS', 'MONITORED_ASSETS', 'VIPS', 'SUPPLIERS'].map((kind, index) => ({
            header: limitName(kind),
            width: kind === 'MONITORED_ASSETS' ? '40' : '28',
            isOptional: index > 2,
            cell: (company: Company) => <Used company={company} kind={kind} />,
          })),
        ]}
      />
      {editing && <BlocksDialog company={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
