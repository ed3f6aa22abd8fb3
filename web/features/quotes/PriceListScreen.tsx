import { Badge, Button, Grid, HStack, Stack, Text } from '@chakra-ui/react';
import { Pencil, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { PriceListScreenMutation } from '../../__generated__/PriceListScreenMutation.graphql';
import type { PriceListScreenQuery } from '../../__generated__/PriceListScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { IconAction } from '../../ui/IconAction';
import { Panel } from '../../ui/Panel';
import { SecondLine } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import { TabbedScreen } from '../../ui/TabbedScreen';
import { DetailsForm } from '../organisations/DetailsForm';
import { ADMIN_TABS, formatMoney } from './labels';
import { PriceDialog } from './PriceDialog';
import { RateForm } from './RateForm';

const query = graphql`
  query PriceListScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    priceItems(first: 1000) {
      nodes {
        id
        name
        description
        price
        isMonthly
        isActive
      }
    }
    exchangeRate {
      ...RateForm_rate
    }
    provider {
      name
      salesEmail
      postalAddress
    }
  }
`;

const mutation = graphql`
  mutation PriceListScreenMutation($input: ProviderUpdateInput!) {
    providerUpdate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

export const loader = screenLoader<PriceListScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const { can } = useWorkspace();
  const { priceItems, exchangeRate, provider } = usePreloadedQuery<PriceListScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<PriceListScreenQuery>>(),
  );
  const { revalidate } = useRevalidator();
  const [editingId, setEditingId] = useState<string>();
  const [commit, isSaving] = useMutation<PriceListScreenMutation>(mutation);
  const items = priceItems?.nodes ?? [];
  const mayEdit = can('quotes:update');
  const add = can('quotes:create') && (
    <Button size="sm" colorPalette="brand" onClick={() => setEditingId('new')}>
      <Plus /> Add a service
    </Button>
  );
  return (
    <TabbedScreen title="Quotes" tabs={ADMIN_TABS} actions={add}>
      <Grid templateColumns="minmax(0, 1fr) 21rem" gap="4" alignItems="start">
        <Panel flush>
          <DataTable
            label="Price list"
            rows={items}
            onOpen={mayEdit ? ({ id }) => setEditingId(id) : undefined}
            columns={[
              {
                header: 'Item',
                cell: ({ name, description, isActive }) => (
                  <>
                    <HStack>
                      <Text fontWeight="medium" truncate>
                        {name}
                      </Text>
                      {!isActive && <Badge colorPalette="unset">Off sale</Badge>}
                    </HStack>
                    <SecondLine>{description}</SecondLine>
                  </>
                ),
              },
              { header: 'Price', width: '28', cell: ({ price }) => formatMoney(price, 'USD') },
              {
                header: 'Paid',
                width: '24',
                cell: ({ isMonthly }) => (isMonthly ? 'Monthly' : 'Once'),
              },
              mayEdit && {
                header: 'Actions',
                hideHeader: true,
                width: '14',
                cell: ({ id, name }) => (
                  <IconAction size="2xs" label={`Edit ${name}`} onClick={() => setEditingId(id)}>
                    <Pencil />
                  </IconAction>
                ),
              },
            ]}
          />
        </Panel>
        <Stack gap="4">
          {exchangeRate && mayEdit && <RateForm rate={exchangeRate} />}
          {provider && can('settings:update') && (
            <DetailsForm
              title="The provider, on its own quotes"
              details={provider}
              isSaving={isSaving}
              onSave={(input, { onCompleted, onError }) =>
                commit({
                  variables: { input },
                  onError,
                  onCompleted(response) {
                    onCompleted(response);
                    void revalidate();
                  },
                })
              }
            />
          )}
        </Stack>
      </Grid>
      {editingId && (
        <PriceDialog
          item={items.find(({ id }) => id === editingId)}
          onClose={() => setEditingId(undefined)}
        />
      )}
    </TabbedScreen>
  );
}
