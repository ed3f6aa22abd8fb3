import { Button, HStack, Input } from '@chakra-ui/react';
import { Download, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { downloadFile } from '../../app/files';
import type { Scope } from '../../app/scope';
import { Empty } from '../../ui/states';
import { takeFilters, type Filters } from '../../ui/table/filters';
import { readSearch } from '../../ui/table/view';

// What the activity log and the login audit share.

const DAYS = { date_from: 'From', date_to: 'To' };

interface TrailFilter {
  companyUuid?: string | null;
  organisationUuid?: string | null;
  search?: string | null;
  from?: string | null;
  to?: string | null;
}

function dayIn(filters: URLSearchParams, name: keyof typeof DAYS): string | null {
  const day = filters.get(name) ?? '';
  return /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day)) ? day : null;
}

export function trailFilter(url: URL, scope: Scope, name: string): TrailFilter {
  const kept = takeFilters(url, name);
  return {
    ...scope,
    search: readSearch(url.searchParams),
    from: dayIn(kept, 'date_from'),
    to: dayIn(kept, 'date_to'),
  };
}

export function DayRange({ filters }: { filters: Filters }): ReactNode {
  return Object.entries(DAYS).map(([name, label]) => (
    <HStack as="label" key={name} color="fg.muted">
      {label}
      <Input
        type="date"
        size="sm"
        w="36"
        color="fg"
        value={filters.values.get(name) ?? ''}
        onChange={({ target }) => filters.set(name, target.value)}
      />
    </HStack>
  ));
}

interface ExportButtonProps {
  path: string;
  filter: TrailFilter;
  /** The list's own filters, as the API names them. */
  more: Record<string, string | boolean | null | undefined>;
}

export function ExportButton({ path, filter, more }: ExportButtonProps): ReactNode {
  const { search, from, to, companyUuid, organisationUuid } = filter;
  const given = Object.entries({
    ...more,
    search,
    date_from: from,
    date_to: to,
    company_uuid: companyUuid,
    organisation_uuid: organisationUuid,
  }).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return (
    <Button
      size="sm"
      variant="outline"
      onClick={() => void downloadFile(path, new URLSearchParams(given))}
    >
      <Download /> Export CSV
    </Button>
  );
}

export function NothingFound({ onReset }: { onReset: () => void }): ReactNode {
  return (
    <Empty icon={<ScrollText />} title="No results found.">
      <Button size="sm" variant="outline" onClick={onReset}>
        Reset
      </Button>
    </Empty>
  );
}
