import { Button, HStack } from '@chakra-ui/react';
import { SearchX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { Pagination, type Paged } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { useAddressChange } from '../../ui/table/use-address';
import { useAddressFilters } from '../assets/use-address-filters';
import { NoEntries } from './NoEntries';
import type { Feed } from './use-feeds';

interface IntelListProps {
  list: Paged | null | undefined;
  feeds: readonly Feed[];
  /** What the search box finds. */
  placeholder: string;
  /** More filters, beside the search box. */
  filters?: ReactNode;
  /** Stands in for `NoEntries`. */
  none?: ReactNode;
  /** The table. */
  children: ReactNode;
}

/** A searchable, numbered table of a feed's entries. */
export function IntelList({
  list,
  feeds,
  placeholder,
  filters,
  none,
  children,
}: IntelListProps): ReactNode {
  const { isNarrowed, reset } = useAddressFilters('global-intel');
  const empty = isNarrowed ? (
    <Empty icon={<SearchX />} title="No results found.">
      <Button size="sm" variant="outline" onClick={reset}>
        Reset
      </Button>
    </Empty>
  ) : (
    (none ?? <NoEntries feeds={feeds} />)
  );
  return (
    <>
      <HStack wrap="wrap">
        <SearchBox placeholder={placeholder} minimum={2} />
        {filters}
      </HStack>
      <Panel flush>
        {list?.totalCount ? (
          <>
            {children}
            <Pagination totalCount={list.totalCount} pageInfo={list.pageInfo} />
          </>
        ) : (
          empty
        )}
      </Panel>
    </>
  );
}

/** Shows that a link has narrowed the list to one group or family, and undoes that. */
export function LinkFilter({ param, label }: { param: string; label: string }): ReactNode {
  const changeAddress = useAddressChange();
  return (
    <Button
      size="sm"
      variant="subtle"
      aria-label={`Remove the filter: ${label}`}
      onClick={() => changeAddress({ [param]: null })}
    >
      {label} <X />
    </Button>
  );
}
