import { Button, Flex } from '@chakra-ui/react';
import { Link2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyButton } from '../../ui/displays';
import { FilterMenu } from '../../ui/menus';
import { SearchBox } from '../../ui/table/SearchBox';
import { ASSET_TYPES, KINDS } from './kinds';
import type { AddressFilters } from './use-address-filters';

interface FilterBarProps {
  label: string;
  placeholder: string;
  filters: AddressFilters;
  withTypes: boolean;
  searchMinimum?: number;
  children: ReactNode;
}

export function FilterBar(props: FilterBarProps): ReactNode {
  const { label, placeholder, filters, withTypes, searchMinimum, children } = props;
  return (
    <Flex gap="2" wrap="wrap" align="center" role="search" aria-label={label}>
      <SearchBox placeholder={placeholder} minimum={searchMinimum} />
      {withTypes && (
        <FilterMenu
          label="Type"
          options={ASSET_TYPES.map((value) => ({ value, label: KINDS[value].one }))}
          {...filters.menu('type', ASSET_TYPES)}
        />
      )}
      {children}
      {filters.isNarrowed && (
        <Button size="sm" variant="ghost" color="fg.muted" onClick={filters.reset}>
          <X /> Reset
        </Button>
      )}
      <Flex ms="auto">
        <CopyButton label="Copy link" icon={<Link2 />} text={filters.link} />
      </Flex>
    </Flex>
  );
}
