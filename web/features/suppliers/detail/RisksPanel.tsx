import { Badge, Button, chakra, HStack, Menu, Text } from '@chakra-ui/react';
import { ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { RisksPanel_groups$key } from '../../../__generated__/RisksPanel_groups.graphql';
import { SEVERITIES, SeverityBadge, SeverityBreakdown } from '../../../ui/badges';
import { Time } from '../../../ui/displays';
import { titleCase } from '../../../ui/format';
import { DropMenu, FilterMenu, MenuButton } from '../../../ui/menus';
import { Panel } from '../../../ui/Panel';
import { Empty } from '../../../ui/states';
import { DataTable } from '../../../ui/table/DataTable';
import { SearchBox } from '../../../ui/table/SearchBox';
import { useAddressChange } from '../../../ui/table/use-address';
import { useAddressFilters } from '../../assets/use-address-filters';
import { FindingsDrawer } from './FindingsDrawer';
import { CHECK_TYPES, FILTERS } from './risk-filter';

const fragment = graphql`
  fragment RisksPanel_groups on SupplierRiskGroup @relay(plural: true) {
    name
    severity
    checkName
    checkType
    isScored
    latestRiskAt
    severityCounts {
      critical
      high
      medium
      low
      informational
    }
    ...FindingsDrawer_group
  }
`;

interface RisksPanelProps {
  title: string;
  groups: RisksPanel_groups$key;
  /** The names that the Product filter offers. */
  products: string[];
  isRated: boolean;
  actionOf: (findingUuid: string) => ReactNode;
}

export function RisksPanel({
  title,
  groups,
  products,
  isRated,
  actionOf,
}: RisksPanelProps): ReactNode {
  const rows = useFragment(fragment, groups).map((group) => ({
    ...group,
    id: `${group.isScored} ${group.name}`,
  }));
  const { address, keptMenu, isNarrowed, reset } = useAddressFilters(FILTERS);
  const changeAddress = useAddressChange();
  const [openId, open] = useState<string>();
  const opened = rows.find(({ id }) => id === openId);
  const product = address.get('product');
  return (
    <Panel title={title} flush>
      <HStack px="5" pb="3" wrap="wrap">
        <SearchBox placeholder="Search name, host or CVE" />
        <FilterMenu
          label="Severity"
          options={SEVERITIES.map((value) => ({
            value,
            label: <SeverityBadge severity={value} />,
          }))}
          {...keptMenu('severity', SEVERITIES)}
        />
        <FilterMenu
          label="Check Type"
          options={CHECK_TYPES.map((value) => ({ value, label: titleCase(value) }))}
          {...keptMenu('check_type', CHECK_TYPES)}
        />
        <DropMenu
          trigger={
            <MenuButton>
              Product {product && <Badge colorPalette="brand">{product}</Badge>}
            </MenuButton>
          }
        >
          {[null, ...new Set(products)].map((name) => (
            <Menu.Item
              key={name}
              value={`is ${name}`}
              disabled={name === product}
              onSelect={() => changeAddress({ product: name })}
            >
              {name ?? 'Any'}
            </Menu.Item>
          ))}
        </DropMenu>
      </HStack>
      {rows.length > 0 && (
        <DataTable
          label={title}
          rows={rows}
          onOpen={({ id }) => open(id)}
          columns={[
            {
              header: 'Severity',
              width: '7.25rem',
              cell: ({ severity }) => <SeverityBadge severity={severity} />,
            },
            {
              header: 'Risk',
              cell: ({ id, name, checkName }) => (
                <>
                  <chakra.button
                    cursor="pointer"
                    fontWeight="medium"
                    focusVisibleRing="outside"
                    _hover={{ textDecoration: 'underline' }}
                    onClick={() => open(id)}
                  >
                    {name}
                  </chakra.button>
                  <Text color="fg.muted" fontSize="xs" truncate>
                    {checkName}
                  </Text>
                </>
              ),
            },
            { header: 'Check Type', width: '40', cell: ({ checkType }) => titleCase(checkType) },
            {
              header: 'Findings',
              width: '44',
              cell: ({ severityCounts: { critical, high, medium, low, informational } }) => (
                <SeverityBreakdown counts={{ critical, high, medium, low, informational }} />
              ),
            },
            {
              header: 'Latest Risk',
              width: '36',
              cell: ({ latestRiskAt }) => <Time value={latestRiskAt} />,
            },
          ]}
        />
      )}
      {rows.length === 0 && isNarrowed && (
        <Empty title="No results found.">
          <Button size="sm" variant="outline" onClick={reset}>
            Reset
          </Button>
        </Empty>
      )}
      {rows.length === 0 &&
        !isNarrowed &&
        (isRated ? (
          <Empty icon={<ShieldCheck />} title="No findings detected" />
        ) : (
          <Empty
            title="Nothing is known yet"
            hint="Its findings appear here once it has been assessed."
          />
        ))}
      {opened && (
        <FindingsDrawer group={opened} actionOf={actionOf} onClose={() => open(undefined)} />
      )}
    </Panel>
  );
}
