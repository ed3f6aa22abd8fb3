import { Button, HStack, NativeSelect, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { Plug, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { IntegrationsScreenQuery } from '../../__generated__/IntegrationsScreenQuery.graphql';
import { UUID } from '../../app/scope';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import type { Option } from '../../ui/options';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { useAddressChange } from '../../ui/table/use-address';
import { pageVariables } from '../../ui/table/view';
import { useIsFree } from '../free-licence/use-is-free';
import { SettingsScreen } from '../settings/SettingsScreen';
import { DELIVERY_STATUSES, DeliveryLog } from './DeliveryLog';
import { IntegrationDrawer } from './IntegrationDrawer';
import { IntegrationTable } from './IntegrationTable';
import { IntegrationUpsell } from './IntegrationUpsell';
import { KINDS, SERVICES, type Kind } from './services';
import { SigningSecretDialog } from './SigningSecretDialog';

const query = graphql`
  query IntegrationsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $integrationUuid: UUID
    $status: IntegrationDeliveryStatus
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    integrations(companyUuid: $companyUuid, organisationUuid: $organisationUuid, first: 100) {
      nodes {
        uuid
        name
        ...IntegrationTable_integrations
      }
    }
    integrationDeliveries(
      companyUuid: $companyUuid
      organisationUuid: $organisationUuid
      integrationUuid: $integrationUuid
      status: $status
      first: $first
      page: $page
    ) {
      ...DeliveryLog_deliveries
    }
  }
`;

const STATUSES = ['QUEUED', 'DELIVERED', 'FAILED', 'DROPPED'] as const;

export const loader = screenLoader<IntegrationsScreenQuery>(query, ({ url }) => {
  const integration = url.searchParams.get('integration') ?? '';
  return {
    ...pageVariables(url),
    integrationUuid: UUID.test(integration) ? integration : null,
    status: STATUSES.find((known) => known === url.searchParams.get('status')?.toUpperCase()),
  };
});

function LogFilter({
  name,
  value,
  options,
}: {
  name: string;
  value?: string | null;
  options: Option[];
}): ReactNode {
  const changeAddress = useAddressChange();
  return (
    <NativeSelect.Root size="xs" w="44">
      <NativeSelect.Field
        aria-label={`Filter by ${name}`}
        placeholder={`Any ${name}`}
        value={value ?? ''}
        onChange={({ currentTarget }) =>
          changeAddress({ [name]: currentTarget.value.toLowerCase() || null })
        }
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </NativeSelect.Field>
      <NativeSelect.Indicator />
    </NativeSelect.Root>
  );
}

function Catalogue({ onAdd }: { onAdd: (kind: Kind) => void }): ReactNode {
  return (
    <SimpleGrid columns={{ base: 2, lg: 4 }} gap="4">
      {KINDS.map((kind) => {
        const { name, Icon, purpose } = SERVICES[kind];
        return (
          <Stack key={kind} p="4" bg="bg.panel" borderWidth="1px" rounded="lg">
            <HStack fontWeight="semibold">
              <Icon size={18} /> {name}
            </HStack>
            <Text color="fg.muted" flex="1">
              {purpose}
            </Text>
            <Button
              size="xs"
              variant="outline"
              alignSelf="start"
              aria-label={`Add ${name}`}
              onClick={() => onAdd(kind)}
            >
              <Plus /> Add
            </Button>
          </Stack>
        );
      })}
    </SimpleGrid>
  );
}

export function Component(): ReactNode {
  const { company, can } = useWorkspace();
  const isFree = useIsFree();
  const { revalidate } = useRevalidator();
  const queryRef = useLoaderData<PreloadedQuery<IntegrationsScreenQuery>>();
  const { integrations, integrationDeliveries } = usePreloadedQuery<IntegrationsScreenQuery>(
    query,
    queryRef,
  );
  const [adding, setAdding] = useState<Kind>();
  const [secret, setSecret] = useState<string | null>();
  if (isFree)
    return (
      <SettingsScreen page="Integrations">
        <IntegrationUpsell />
      </SettingsScreen>
    );
  const rows = integrations?.nodes ?? [];
  const filters = (
    <HStack>
      <LogFilter
        name="integration"
        value={queryRef.variables.integrationUuid}
        options={rows.map(({ uuid, name }) => ({ value: uuid, label: name }))}
      />
      <LogFilter
        name="status"
        value={queryRef.variables.status}
        options={STATUSES.map((value) => ({ value, label: DELIVERY_STATUSES[value].label }))}
      />
    </HStack>
  );
  return (
    <SettingsScreen page="Integrations">
      {company && can('integrations:create') && <Catalogue onAdd={setAdding} />}
      <Panel flush>
        {rows.length > 0 ? (
          <IntegrationTable integrations={rows} onSecret={setSecret} />
        ) : (
          <Empty
            icon={<Plug />}
            title="No integrations yet"
            hint="Add one, choose which changes it hears of, and send it a test."
          />
        )}
      </Panel>
      {rows.length > 0 && integrationDeliveries && (
        <Panel flush title="Delivery log" action={filters}>
          <DeliveryLog deliveries={integrationDeliveries} />
        </Panel>
      )}
      {adding && (
        <IntegrationDrawer
          kind={adding}
          onClose={() => setAdding(undefined)}
          onSaved={(signingSecret) => {
            setAdding(undefined);
            setSecret(signingSecret);
            void revalidate();
          }}
        />
      )}
      {secret && <SigningSecretDialog secret={secret} onClose={() => setSecret(undefined)} />}
    </SettingsScreen>
  );
}
