import { Badge, HStack, Menu, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { TiersScreenMutation } from '../../__generated__/TiersScreenMutation.graphql';
import type { TiersScreenQuery } from '../../__generated__/TiersScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { formatNumber, titleCase } from '../../ui/format';
import { DropMenu, MenuButton } from '../../ui/menus';
import { Panel } from '../../ui/Panel';
import { DataTable } from '../../ui/table/DataTable';
import { TabbedScreen } from '../../ui/TabbedScreen';
import { LimitsDialog } from './LimitsDialog';
import { ADMIN_TABS, limitName } from './wording';

const query = graphql`
  query TiersScreenQuery($companyUuid: UUID, $organisationUuid: UUID, $withWorkspace: Boolean!) {
    ...workspace_query @include(if: $withWorkspace) @alias
    licenceTiers {
      tier
      limits {
        kind
        maximum
        builtIn
      }
    }
  }
`;

const mutation = graphql`
  mutation TiersScreenMutation($input: LicenceTierChangeInput!) {
    licenceTierChange(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

export const loader = screenLoader<TiersScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const { can } = useWorkspace();
  const tiers =
    usePreloadedQuery<TiersScreenQuery>(query, useLoaderData<PreloadedQuery<TiersScreenQuery>>())
      .licenceTiers ?? [];
  const [editing, setEditing] = useState<(typeof tiers)[number]>();
  const [commit, isSaving] = useMutation<TiersScreenMutation>(mutation);
  const edit = can('settings:update') && (
    <DropMenu trigger={<MenuButton>Edit a tier</MenuButton>}>
      {tiers.map((tier) => (
        <Menu.Item key={tier.tier} value={tier.tier} onSelect={() => setEditing(tier)}>
          {titleCase(tier.tier)}
        </Menu.Item>
      ))}
    </DropMenu>
  );
  return (
    <TabbedScreen title="Licences" tabs={ADMIN_TABS} actions={edit}>
      <Text color="fg.muted">
        Partner and Enterprise limits are a pool, handed out in blocks. One block is one set of Pro
        limits. A limit blocks additions, and never hides what was found.
      </Text>
      <Panel flush>
        <DataTable
          label="Default limits"
          rows={tiers[0]?.limits.map(({ kind }, index) => ({ id: kind, index })) ?? []}
          columns={[
            { header: 'Limit', cell: ({ id }) => <Text fontWeight="medium">{limitName(id)}</Text> },
            ...tiers.map(({ tier, limits }) => ({
              header: titleCase(tier),
              width: '14%',
              cell: ({ index }: { index: number }) => (
                <HStack>
                  {formatNumber(limits[index]?.maximum ?? 0)}
                  {limits[index]?.maximum !== limits[index]?.builtIn && (
                    <Badge colorPalette="notice">Edited</Badge>
                  )}
                </HStack>
              ),
            })),
          ]}
        />
      </Panel>
      {editing && (
        <LimitsDialog
          title={`${titleCase(editing.tier)} limits`}
          hint="They hold at once for every company of this tier. Leave one empty for the built-in limit."
          limits={editing.limits.map(({ kind, maximum, builtIn }) => ({
            kind,
            value: maximum === builtIn ? null : maximum,
            fallback: builtIn,
          }))}
          isSaving={isSaving}
          onSave={(limits, callbacks) =>
            commit({ variables: { input: { tier: editing.tier, limits } }, ...callbacks })
          }
          onClose={() => setEditing(undefined)}
        />
      )}
    </TabbedScreen>
  );
}
