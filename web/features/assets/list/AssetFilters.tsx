import { Badge, Menu } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { AssetFilters_company$key } from '../../../__generated__/AssetFilters_company.graphql';
import { SEVERITIES, SeverityBadge } from '../../../ui/badges';
import { titleCase } from '../../../ui/format';
import { DropMenu, FilterMenu, MenuButton } from '../../../ui/menus';
import { useAddressChange } from '../../../ui/table/use-address';
import { RATING_BANDS } from '../editing/rating';
import { TagMenu } from '../editing/TagMenu';
import { FilterBar } from '../FilterBar';
import { STANDINGS } from '../kinds';
import { countryName, StandingBadge } from '../labels';
import type { AddressFilters } from '../use-address-filters';
import { CONDITIONS, tagsIn } from './filter';
import type { AssetList } from './lists';

const fragment = graphql`
  fragment AssetFilters_company on Company @argumentDefinitions(withHosting: { type: "Boolean!" }) {
    assetSummary {
      providers
    }
    locations(standings: [IN_SCOPE, DEPENDENCY], first: 1000) @include(if: $withHosting) {
      nodes {
        country
      }
    }
  }
`;

const CONDITION_LABELS: Record<(typeof CONDITIONS)[number], string> = {
  COULD_NOT_CHECK: 'Could not check',
  NOT_MONITORED: 'Not monitored',
  OVER_LIMIT: "Past the licence's limit",
};

function ProviderFilter({
  providers,
  chosen,
}: {
  providers: readonly string[];
  chosen: string | null;
}): ReactNode {
  const changeAddress = useAddressChange();
  const trigger = (
    <MenuButton>Provider {chosen && <Badge colorPalette="brand">1</Badge>}</MenuButton>
  );
  return (
    <DropMenu trigger={trigger}>
      {providers.map((provider) => (
        <Menu.CheckboxItem
          key={provider}
          value={provider}
          checked={provider === chosen}
          onCheckedChange={(isOn) => changeAddress({ provider: isOn ? provider : null })}
        >
          {provider}
          <Menu.ItemIndicator />
        </Menu.CheckboxItem>
      ))}
    </DropMenu>
  );
}

function TagFilter({ chosen }: { chosen: string[] }): ReactNode {
  const changeAddress = useAddressChange();
  return (
    <TagMenu
      trigger={
        <MenuButton>
          Tag {chosen.length > 0 && <Badge colorPalette="brand">{chosen.length}</Badge>}
        </MenuButton>
      }
      isChosen={({ uuid }) => chosen.includes(uuid)}
      onChange={({ uuid }, isOn) => {
        const uuids = isOn ? [...chosen, uuid] : chosen.filter((other) => other !== uuid);
        changeAddress({ tag_uuid: uuids.join() || null });
      }}
    />
  );
}

interface AssetFiltersProps {
  company: AssetFilters_company$key;
  list: AssetList;
  filters: AddressFilters;
}

export function AssetFilters({ company, list, filters }: AssetFiltersProps): ReactNode {
  const { assetSummary, locations } = useFragment(fragment, company);
  const { address, keptMenu, menu } = filters;
  const providers = locations ? (assetSummary?.providers ?? []) : [];
  const countries = [...new Set(locations?.nodes.map(({ country }) => country))];
  return (
    <FilterBar
      label="Filter assets"
      placeholder="Search assets"
      filters={filters}
      withTypes={!list.type}
      searchMinimum={list.type === 'WEB_APPLICATION' || list.type === 'PORT' ? 2 : undefined}
    >
      {!list.standing && (
        <>
          <FilterMenu
            label="Severity"
            options={SEVERITIES.map((value) => ({
              value,
              label: <SeverityBadge severity={value} />,
            }))}
            {...keptMenu('severity', SEVERITIES)}
          />
          <FilterMenu
            label="Rating"
            options={RATING_BANDS.map((value) => ({
              value,
              label: value === 'UNSET' ? 'Not rated' : titleCase(value),
            }))}
            {...menu('rating', RATING_BANDS)}
          />
          <FilterMenu
            label="Standing"
            options={STANDINGS.map((value) => ({
              value,
              label: <StandingBadge standing={value} />,
            }))}
            {...menu('standing', STANDINGS)}
          />
          <FilterMenu
            label="Checks"
            options={CONDITIONS.map((value) => ({ value, label: CONDITION_LABELS[value] }))}
            {...menu('show', CONDITIONS)}
          />
        </>
      )}
      <TagFilter chosen={tagsIn(address)} />
      {providers.length > 0 && (
        <ProviderFilter providers={providers} chosen={address.get('provider')} />
      )}
      {countries.length > 0 && (
        <FilterMenu
          label="Country"
          options={countries.map((value) => ({ value, label: countryName(value) }))}
          {...menu('country', countries)}
        />
      )}
      {address.has('city') && (
        <Badge size="lg" colorPalette="brand">
          {address.get('city')}
        </Badge>
      )}
    </FilterBar>
  );
}
