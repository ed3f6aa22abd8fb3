import { Badge, Button, Field, Flex, Input, Menu, Popover, Portal, Stack } from '@chakra-ui/react';
import { Link2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { UUID } from '../../app/scope';
import { useWorkspace } from '../../app/workspace';
import { SEVERITIES, SeverityBadge, STATUSES, StatusLabel } from '../../ui/badges';
import { CopyButton } from '../../ui/displays';
import { Tick } from '../../ui/fields';
import { titleCase } from '../../ui/format';
import { DropMenu, FilterMenu, MenuButton } from '../../ui/menus';
import { chosenIn, useFilters, type Filters } from '../../ui/table/filters';
import { SearchBox } from '../../ui/table/SearchBox';
import { useAddressChange } from '../../ui/table/use-address';
import { CHECK_TYPES, chosenStatuses, filtersName, NARROWING_PARAMS } from './filter';
import { PeopleMenuItems } from './PeopleMenuItems';

const SCOPE_LABELS: Record<string, string> = {
  risk_type_uuid: 'One risk type',
  affectable_type: 'One type of asset',
  affectable_uuid: 'One asset',
  person_uuid: 'One person',
  cve: 'One CVE',
  known_exploited: 'Known exploited',
};

export function useRiskFilters(): Filters & { asQuery: () => string; resetAll: () => void } {
  const filters = useFilters(filtersName(useLocation().pathname));
  return {
    ...filters,
    // The status is always spelled out, so that the link replaces whatever its reader had kept.
    asQuery() {
      const query = new URLSearchParams(filters.values);
      query.set('status', chosenStatuses(filters.values).join().toLowerCase() || 'all');
      return query.toString();
    },
    resetAll: () => filters.reset(...NARROWING_PARAMS.filter((param) => param !== 'name')),
  };
}

function AssigneeFilter({ filters }: { filters: Filters }): ReactNode {
  const { singleCompany } = useWorkspace();
  const given = filters.values.get('assigned_to') ?? '';
  const chosen = given === 'none' || UUID.test(given) ? given : null;
  const trigger = (
    <MenuButton>Assignee {chosen && <Badge colorPalette="brand">1</Badge>}</MenuButton>
  );
  return (
    <DropMenu trigger={trigger}>
      <Menu.Item
        value="anyone"
        disabled={!chosen}
        onSelect={() => filters.set('assigned_to', null)}
      >
        Anyone
      </Menu.Item>
      <Menu.Item
        value="none"
        disabled={chosen === 'none'}
        onSelect={() => filters.set('assigned_to', 'none')}
      >
        Unassigned
      </Menu.Item>
      <Menu.Separator />
      <PeopleMenuItems
        companyUuid={singleCompany?.uuid}
        chosenUuid={chosen}
        onChoose={(user) => filters.set('assigned_to', user.uuid)}
      />
    </DropMenu>
  );
}

function MoreFilters({ filters: { values, set } }: { filters: Filters }): ReactNode {
  const [address] = useSearchParams();
  const changeAddress = useAddressChange();
  const checkTypes = chosenIn(values.get('check_type'), CHECK_TYPES);
  const count =
    checkTypes.length +
    ['unread', 'date_from', 'date_to'].filter((name) => values.has(name)).length;
  const toggleCheckType = (type: string, isChosen: boolean): void =>
    set(
      'check_type',
      [...checkTypes.filter((other) => other !== type), ...(isChosen ? [type] : [])]
        .join()
        .toLowerCase(),
    );
  const day = (name: string, label: string): ReactNode => (
    <Field.Root>
      <Field.Label>{label}</Field.Label>
      <Input
        type="date"
        size="sm"
        defaultValue={values.get(name) ?? ''}
        onChange={(event) => set(name, event.target.value)}
      />
    </Field.Root>
  );
  return (
    <Popover.Root lazyMount unmountOnExit positioning={{ placement: 'bottom-start' }}>
      <Popover.Trigger asChild>
        <MenuButton>More {count > 0 && <Badge colorPalette="brand">{count}</Badge>}</MenuButton>
      </Popover.Trigger>
      <Portal>
        <Popover.Positioner>
          <Popover.Content aria-label="More filters" borderWidth="1px" w="64">
            <Stack p="4" gap="4">
              <Tick
                checked={values.has('unread')}
                onChange={(isOn) => set('unread', isOn ? 'true' : null)}
              >
                Unread only
              </Tick>
              <Tick
                checked={address.has('known_exploited')}
                onChange={(isOn) => changeAddress({ known_exploited: isOn ? 'true' : null })}
              >
                Known exploited (KEV) only
              </Tick>
              <Stack role="group" aria-label="Check type" gap="2" borderYWidth="1px" py="4">
                {CHECK_TYPES.map((type) => (
                  <Tick
                    key={type}
                    checked={checkTypes.includes(type)}
                    onChange={(isOn) => toggleCheckType(type, isOn)}
                  >
                    {titleCase(type)}
                  </Tick>
                ))}
              </Stack>
              {day('date_from', 'Added from')}
              {day('date_to', 'Added until')}
            </Stack>
          </Popover.Content>
        </Popover.Positioner>
      </Portal>
    </Popover.Root>
  );
}

export function RiskFilters({ withStatus = true }: { withStatus?: boolean }): ReactNode {
  const { can } = useWorkspace();
  const filters = useRiskFilters();
  const [address] = useSearchParams();
  const scopes = Object.entries(SCOPE_LABELS).filter(([param]) => address.has(param));
  const hasKeptFilters = [...filters.values.values()].some((value) => value !== '');
  const link = (): string =>
    `${location.origin}${location.pathname}${location.search ? `${location.search}&` : '?'}${filters.asQuery()}`;
  return (
    <Flex gap="2" wrap="wrap" align="center" role="search" aria-label="Filter risks">
      <SearchBox placeholder="Search name, asset or CVE" />
      {withStatus && (
        <FilterMenu
          label="Status"
          options={STATUSES.map((value) => ({ value, label: <StatusLabel status={value} /> }))}
          chosen={chosenStatuses(filters.values)}
          onChange={(chosen) => filters.set('status', chosen.join().toLowerCase() || 'all')}
        />
      )}
      <FilterMenu
        label="Severity"
        options={SEVERITIES.map((value) => ({ value, label: <SeverityBadge severity={value} /> }))}
        chosen={chosenIn(filters.values.get('severity'), SEVERITIES)}
        onChange={(chosen) => filters.set('severity', chosen.join().toLowerCase())}
      />
      {can('users:viewAny') && <AssigneeFilter filters={filters} />}
      <MoreFilters filters={filters} />
      {scopes.map(([param, label]) => (
        <Badge key={param} size="lg" colorPalette="brand">
          {param === 'cve' ? address.get(param) : label}
        </Badge>
      ))}
      {(hasKeptFilters || scopes.length > 0 || address.has('search')) && (
        <Button size="sm" variant="ghost" color="fg.muted" onClick={filters.resetAll}>
          <X /> Reset
        </Button>
      )}
      <Flex ms="auto">
        <CopyButton label="Copy link" icon={<Link2 />} text={link} />
      </Flex>
    </Flex>
  );
}
