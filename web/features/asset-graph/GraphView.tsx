import { Button, Center, Flex, NativeSelect, Spacer, Spinner, Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import { lazy, Suspense, useMemo, useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { GraphView_graph$key } from '../../__generated__/GraphView_graph.graphql';
import { SEVERITIES, SeverityBadge, type Severity } from '../../ui/badges';
import { FilterMenu } from '../../ui/menus';
import { useStored, writeStored } from '../../ui/stored';
import { useAddressChange } from '../../ui/table/use-address';
import { buildTree, type NodeType } from './tree';

// The drawing library downloads beside the data. A canvas does not redraw when its font arrives.
const drawing = Promise.all([
  import('./Explorer'),
  document.fonts.load("13px 'Inter Variable'").catch(() => []),
]);
const Explorer = lazy(async () => ({ default: (await drawing)[0].Explorer }));

const TOGGLES: [NodeType, string][] = [
  ['DOMAIN', 'Domains'],
  ['SUB_DOMAIN', 'Sub-domains'],
  ['IP_ADDRESS', 'IP addresses'],
  ['ORPHANED_IP_ADDRESSES', 'Orphaned IPs'],
  ['PORT', 'Ports'],
];

export function Visualising(): ReactNode {
  return (
    <Center role="status" gap="3" h="96" color="fg.muted">
      <Spinner color="brand.solid" /> Visualising your network, this could take a while...
    </Center>
  );
}

export function GraphView({
  graph: graphKey,
  companyUuid,
}: {
  graph: GraphView_graph$key;
  companyUuid: string;
}): ReactNode {
  const { domains, domainUuid, nodes, isTruncated } = useFragment(
    graphql`
      fragment GraphView_graph on AssetGraph {
        domains {
          uuid
          label
        }
        domainUuid
        isTruncated
        nodes {
          key
          parentKeys
          type
          label
          detail
          riskCount
          severity
        }
      }
    `,
    graphKey,
  );
  const changeAddress = useAddressChange();
  const [hiddenTypes, setHiddenTypes] = useState<NodeType[]>([]);
  const [severities, setSeverities] = useState<Severity[]>([]);
  const showsDetails = useStored('graphDetails') === 'true';
  const tree = useMemo(
    () => buildTree(nodes, { hiddenTypes, severities }),
    [nodes, hiddenTypes, severities],
  );
  const viewName = [companyUuid, domainUuid, ...hiddenTypes, ...severities].join(' ');

  return (
    <>
      <Flex gap="2" wrap="wrap" align="center">
        <NativeSelect.Root size="sm" w="52">
          <NativeSelect.Field
            aria-label="Domain"
            value={domainUuid ?? 'all'}
            onChange={(event) => changeAddress({ domain: event.target.value })}
          >
            <option value="all">All domains</option>
            {domains.map(({ uuid, label }) => (
              <option key={uuid} value={uuid}>
                {label}
              </option>
            ))}
          </NativeSelect.Field>
          <NativeSelect.Indicator />
        </NativeSelect.Root>
        <FilterMenu
          label="Severity"
          options={SEVERITIES.map((value) => ({
            value,
            label: <SeverityBadge severity={value} />,
          }))}
          chosen={severities}
          onChange={(chosen) => setSeverities(SEVERITIES.filter((value) => chosen.includes(value)))}
        />
        {TOGGLES.map(([type, label]) => {
          const isShown = !hiddenTypes.includes(type);
          const toggled = isShown
            ? [...hiddenTypes, type].sort()
            : hiddenTypes.filter((other) => other !== type);
          return (
            <Button
              key={type}
              size="xs"
              rounded="full"
              variant={isShown ? 'subtle' : 'outline'}
              color={isShown ? 'fg' : 'fg.muted'}
              aria-pressed={isShown}
              onClick={() => setHiddenTypes(toggled)}
            >
              {isShown && <Check />} {label}
            </Button>
          );
        })}
        <Spacer />
        <Button
          size="xs"
          variant="ghost"
          onClick={() => writeStored('graphDetails', String(!showsDetails))}
        >
          {showsDetails ? 'Hide details' : 'Show details'}
        </Button>
      </Flex>
      {isTruncated && (
        <Text color="medium.fg">
          The graph is drawn from the first 30,000 assets. The lists have them all.
        </Text>
      )}
      <Suspense fallback={<Visualising />}>
        <Explorer key={viewName} tree={tree} viewName={viewName} showsDetails={showsDetails} />
      </Suspense>
    </>
  );
}
