import { Button, Flex, NativeSelect } from '@chakra-ui/react';
import { Download, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { downloadFile } from '../../app/files';
import { Tick } from '../../ui/fields';
import { FilterMenu } from '../../ui/menus';
import { Empty } from '../../ui/states';
import { SearchBox } from '../../ui/table/SearchBox';
import { useAddressChange } from '../../ui/table/use-address';
import { IDENTITY_TYPES, IdentityBadge } from './labels';
import { exportQuery, filterIn } from './list-view';

export function PeopleFilters({ departments }: { departments: readonly string[] }): ReactNode {
  const filter = filterIn(useSearchParams()[0]);
  const changeAddress = useAddressChange();
  return (
    <Flex gap="2" wrap="wrap" align="center">
      <SearchBox placeholder="Search names and addresses" />
      <FilterMenu
        label="Identity"
        options={IDENTITY_TYPES.map((value) => ({ value, label: <IdentityBadge type={value} /> }))}
        chosen={filter.identityTypes ?? []}
        onChange={(chosen) => changeAddress({ identity_type: chosen.join().toLowerCase() || null })}
      />
      <NativeSelect.Root size="sm" w="44" me="2">
        <NativeSelect.Field
          aria-label="Department"
          value={filter.department ?? ''}
          onChange={({ target }) => changeAddress({ department: target.value || null })}
        >
          <option value="">All departments</option>
          {departments.map((department) => (
            <option key={department} value={department}>
              {department}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
      <Tick
        checked={Boolean(filter.isVip)}
        onChange={(checked) => changeAddress({ is_vip: checked ? 'true' : null })}
      >
        VIPs only
      </Tick>
    </Flex>
  );
}

export function NoMatches(): ReactNode {
  const changeAddress = useAddressChange();
  const reset = (): void =>
    changeAddress({ search: null, identity_type: null, department: null, is_vip: null });
  return (
    <Empty icon={<SearchX />} title="No results found.">
      <Button size="sm" variant="outline" onClick={reset}>
        Reset
      </Button>
    </Empty>
  );
}

export function ExportButton({ companyUuid }: { companyUuid: string }): ReactNode {
  const query = exportQuery(filterIn(useSearchParams()[0]));
  query.set('company_uuid', companyUuid);
  return (
    <Button size="sm" variant="outline" onClick={() => void downloadFile('/v1/people/csv', query)}>
      <Download /> Export CSV
    </Button>
  );
}
