import { Box, Flex, HStack, SimpleGrid, Text } from '@chakra-ui/react';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  LiveKpis_workspace$data,
  LiveKpis_workspace$key,
} from '../../__generated__/LiveKpis_workspace.graphql';
import { Tick } from '../../ui/fields';
import { countOf, formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { useAddressChange } from '../../ui/table/use-address';
import { PeriodPicker } from './PeriodPicker';

const fragment = graphql`
  fragment LiveKpis_workspace on Workspace {
    kpis(from: $kpiFrom, to: $kpiTo, withDemo: $kpiDemo) {
      from
      to
      withDemo
      measures {
        key
        label
        value
        previous
        unit
        isMoreBetter
      }
    }
  }
`;

type Kpi = NonNullable<LiveKpis_workspace$data['kpis']>['measures'][number];

function formatValue(value: number, unit: Kpi['unit']): string {
  if (unit === 'COUNT') return formatNumber(value);
  if (value < 1) return 'Under 1 hour';
  return value < 48 ? countOf(Math.round(value), 'hour') : countOf(Math.round(value / 24), 'day');
}

function Comparison({ kpi: { value, previous, unit, isMoreBetter } }: { kpi: Kpi }): ReactNode {
  if (typeof value !== 'number' || typeof previous !== 'number') return null;
  if (value === previous)
    return (
      <Text color="fg.muted" fontSize="xs">
        No change
      </Text>
    );
  const hasRisen = value > previous;
  const verdict = hasRisen === isMoreBetter ? 'low.fg' : 'critical.fg';
  return (
    <HStack gap="1" fontSize="xs" color={typeof isMoreBetter === 'boolean' ? verdict : 'fg.muted'}>
      {hasRisen ? <ArrowUp size={12} /> : <ArrowDown size={12} />}
      {hasRisen ? 'Up' : 'Down'} from {formatValue(previous, unit).toLowerCase()}
    </HStack>
  );
}

export function LiveKpis({ workspace }: { workspace: LiveKpis_workspace$key }): ReactNode {
  const { kpis } = useFragment(fragment, workspace);
  const changeAddress = useAddressChange();
  if (!kpis) return null;
  return (
    <Panel title="Live KPIs" action={<PeriodPicker from={kpis.from} to={kpis.to} />}>
      <SimpleGrid columns={{ base: 4, xl: 6 }} gap="3">
        {kpis.measures.map((kpi) => (
          <Box
            key={kpi.key}
            role="group"
            aria-label={kpi.label}
            px="3.5"
            py="3"
            bg="bg.subtle"
            borderWidth="1px"
            rounded="md"
          >
            <Text color="fg.muted" fontSize="xs">
              {kpi.label}
            </Text>
            <Text fontSize="xl" fontWeight="semibold">
              {typeof kpi.value === 'number' ? formatValue(kpi.value, kpi.unit) : 'None'}
            </Text>
            <Comparison kpi={kpi} />
          </Box>
        ))}
      </SimpleGrid>
      <Flex mt="3" align="center" justify="space-between" gap="4">
        <Text color="fg.muted" fontSize="xs">
          Days are in UTC. Each figure is compared with as many days before.
        </Text>
        <Tick checked={kpis.withDemo} onChange={(isOn) => changeAddress({ demo: String(isOn) })}>
          Count demo companies
        </Tick>
      </Flex>
    </Panel>
  );
}
