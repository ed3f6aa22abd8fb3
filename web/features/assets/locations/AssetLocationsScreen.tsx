import { Grid, Skeleton, Text } from '@chakra-ui/react';
import { MapPin } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { AssetLocationsScreenQuery } from '../../../__generated__/AssetLocationsScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { useWorkspace } from '../../../app/workspace';
import { AppLink } from '../../../ui/AppLink';
import { Tick } from '../../../ui/fields';
import { formatNumber } from '../../../ui/format';
import { Panel } from '../../../ui/Panel';
import { Empty, Loading } from '../../../ui/states';
import { DataTable } from '../../../ui/table/DataTable';
import { useAddressChange } from '../../../ui/table/use-address';
import { AssetsFrame } from '../AssetsFrame';
import { placeName } from '../labels';
import { NoCompany } from '../states';

const WorldMap = lazy(() => import('./WorldMap'));

const query = graphql`
  query AssetLocationsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $standings: [AssetStanding!]!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        ...AssetsFrame_company
        assetSummary {
          counts {
            type
            standing
            count
          }
        }
        locations(standings: $standings, first: 1000) {
          nodes {
            uuid
            country
            city
            latitude
            longitude
            addressCount
            providers
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<AssetLocationsScreenQuery>(query, ({ url }) => ({
  standings: url.searchParams.has('dependencies') ? ['IN_SCOPE', 'DEPENDENCY'] : ['IN_SCOPE'],
}));

export function Component(): ReactNode {
  const { singleCompany, path } = useWorkspace();
  const changeAddress = useAddressChange();
  const [activeId, setActiveId] = useState<string>();
  const queryRef = useLoaderData<PreloadedQuery<AssetLocationsScreenQuery>>();
  const company = usePreloadedQuery<AssetLocationsScreenQuery>(query, queryRef).workspace?.company;
  if (!singleCompany || !company?.locations) return <NoCompany />;

  const { standings } = queryRef.variables;
  const withDependencies = standings.includes('DEPENDENCY');
  const places = company.locations.nodes.map((place) => {
    const filter = new URLSearchParams({ country: place.country });
    if (place.city) filter.set('city', place.city);
    if (withDependencies) filter.set('standing', standings.join().toLowerCase());
    return { ...place, id: place.uuid, to: `${path('assets/ip-addresses')}?${filter.toString()}` };
  });
  const located = places.reduce((total, { addressCount }) => total + addressCount, 0);
  const all = (company.assetSummary?.counts ?? [])
    .filter(({ type, standing }) => type === 'IP_ADDRESS' && standings.includes(standing))
    .reduce((total, { count }) => total + count, 0);
  const actions = (
    <Tick
      checked={withDependencies}
      onChange={(isOn) => changeAddress({ dependencies: isOn ? 'true' : null })}
    >
      Include dependencies
    </Tick>
  );
  const placeCell = (place: (typeof places)[number]): ReactNode => (
    <div
      onMouseEnter={() => setActiveId(place.id)}
      onMouseLeave={() => setActiveId(undefined)}
      onFocus={() => setActiveId(place.id)}
      onBlur={() => setActiveId(undefined)}
    >
      <AppLink to={place.to} fontWeight="medium" color={place.id === activeId ? 'brand.fg' : 'fg'}>
        {placeName(place)}
      </AppLink>
      <Text color="fg.muted" fontSize="xs" truncate title={place.providers.join(', ')}>
        {place.providers.join(', ')}
      </Text>
    </div>
  );
  return (
    <AssetsFrame
      company={company}
      title="Locations"
      description="Where your IP addresses are."
      actions={actions}
    >
      {places.length === 0 ? (
        <Panel flush>
          <Empty
            icon={<MapPin />}
            title="No address has a known location"
            hint="A scan takes each address's location from the operator's geolocation database or, without one, from the registry of its network."
          />
        </Panel>
      ) : (
        <Grid templateColumns="minmax(0, 1fr) 21rem" gap="4" alignItems="start">
          <Panel position="sticky" top="4">
            <Loading fallback={<Skeleton aspectRatio={960 / 450} />}>
              <WorldMap places={places} activeId={activeId} onActivate={setActiveId} />
            </Loading>
            <Text color="fg.muted" fontSize="xs" mt="3">
              {formatNumber(located)} of {formatNumber(all)} addresses have a known location. One
              without a city is drawn at the middle of its country.
            </Text>
          </Panel>
          <Panel flush>
            <DataTable
              label="Locations"
              rows={places}
              columns={[
                { header: 'Location', cell: placeCell },
                { header: 'Addresses', width: '24', cell: (row) => formatNumber(row.addressCount) },
              ]}
            />
          </Panel>
        </Grid>
      )}
    </AssetsFrame>
  );
}
