import { Box, HStack, SimpleGrid, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData } from 'react-router';
import type { AddonsScreenQuery } from '../../__generated__/AddonsScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { formatNumber } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { Panel } from '../../ui/Panel';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { pageVariables } from '../../ui/table/view';
import { showsLicence } from '../../app/shell/navigation';
import { SettingsScreen } from '../settings/SettingsScreen';
import { AddonDialog, ADDONS, type AddonHolding } from './AddonDialog';
import { UpgradeButton } from './UpgradeButton';

const query = graphql`
  query AddonsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        id
        name
        licence {
          takedownsUsed
          addons {
            kind
            quantity
          }
        }
      }
      companies(first: $first, page: $page) {
        totalCount
        pageInfo {
          currentPage
          lastPage
        }
        nodes {
          id
          name
          isMaster
          licence {
            addons {
              kind
              quantity
            }
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<AddonsScreenQuery>(query, ({ url }) => pageVariables(url));

interface Holder {
  id: string;
  name: string;
  licence: { addons?: readonly { kind: string; quantity: number }[] | null };
}

function holdingOf(company: Holder, addon: AddonHolding['addon']): AddonHolding {
  const quantity = company.licence.addons?.find(({ kind }) => kind === addon.kind)?.quantity ?? 0;
  return { company, addon, quantity };
}

export function Component(): ReactNode {
  const context = useWorkspace();
  const { viewer, can, path } = context;
  const { workspace } = usePreloadedQuery<AddonsScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<AddonsScreenQuery>>(),
  );
  const [editing, setEditing] = useState<AddonHolding>();
  if (!workspace?.company || !showsLicence(context)) return <Navigate to={path('')} replace />;
  const { company, companies } = workspace;
  const quantityOf = (
    holder: Holder,
    addon: AddonHolding['addon'],
    mayChange: boolean,
  ): ReactNode => {
    const holding = holdingOf(holder, addon);
    return (
      <HStack>
        {formatNumber(holding.quantity)}
        {mayChange && can('companies:update') && (
          <IconAction
            size="2xs"
            label={`${addon.name} for ${holder.name}`}
            onClick={() => setEditing(holding)}
          >
            <Pencil />
          </IconAction>
        )}
      </HStack>
    );
  };
  return (
    <SettingsScreen page="Add-ons" actions={<UpgradeButton subject="Add-ons" isQuiet />}>
      <SimpleGrid minChildWidth="10rem" gap="4">
        {ADDONS.map((addon) => (
          <Panel key={addon.kind} title={addon.name} action={<addon.icon size={18} />}>
            <Box fontSize="2xl" fontWeight="semibold">
              {quantityOf(company, addon, viewer.isAdmin)}
            </Box>
            <Text color="fg.muted" mt="1">
              {addon.text}
              {addon.kind === 'TAKEDOWN' &&
                ` ${formatNumber(company.licence.takedownsUsed ?? 0)} used.`}
            </Text>
          </Panel>
        ))}
      </SimpleGrid>
      {companies && companies.totalCount > 1 && (
        <Panel title="By company" flush>
          <DataTable
            label="Add-ons by company"
            rows={companies.nodes}
            columns={[
              {
                header: 'Company',
                cell: ({ name }) => (
                  <Text fontWeight="medium" truncate>
                    {name}
                  </Text>
                ),
              },
              ...ADDONS.map((addon) => ({
                header: addon.name,
                width: '15%',
                cell: (member: Holder & { isMaster: boolean }) =>
                  quantityOf(member, addon, !member.isMaster),
              })),
            ]}
          />
          <Pagination totalCount={companies.totalCount} pageInfo={companies.pageInfo} />
        </Panel>
      )}
      {editing && <AddonDialog holding={editing} onClose={() => setEditing(undefined)} />}
    </SettingsScreen>
  );
}
