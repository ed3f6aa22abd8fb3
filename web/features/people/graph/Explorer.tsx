import { Box, HStack, Text } from '@chakra-ui/react';
import { Circle, Hexagon } from 'lucide-react';
import {
  lazy,
  Suspense,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { graphql, useFragment } from 'react-relay';
import type { Explorer_graph$key } from '../../../__generated__/Explorer_graph.graphql';
import { countOf, formatNumber } from '../../../ui/format';
import { Panel } from '../../../ui/Panel';
import { PersonPanel } from './PersonPanel';
import { RiskPanel } from './RiskPanel';
import { shapeOf, type GraphLink } from './shape';
import { PANEL_WIDTH } from './SidePanel';
import { useLayout } from './use-layout';
import { HEIGHT, Visualising } from './Visualising';

// The drawing library downloads beside the data. A canvas does not redraw when its font arrives.
const drawing = Promise.all([
  import('./Canvas'),
  document.fonts.load("20px 'Inter Variable'").catch(() => []),
]);
const Canvas = lazy(async () => (await drawing)[0]);

const fragment = graphql`
  fragment Explorer_graph on PeopleGraph {
    totalCount
    isTruncated
    people {
      uuid
      label
      department
      identityType
      isVip
    }
    risks {
      uuid
      label
      severity
      isGuarded
    }
    links {
      from
      to
      riskUuid
      severity
    }
  }
`;

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export function Explorer({ graph: key }: { graph: Explorer_graph$key }): ReactNode {
  const { people, risks, links, totalCount, isTruncated } = useFragment(fragment, key);
  const graph = useMemo(() => ({ people, risks, links }), [people, risks, links]);
  const layout = useLayout(useMemo(() => shapeOf(graph), [graph]));
  const stage = useRef<HTMLDivElement>(null);
  const [picked, setPicked] = useState<{ uuid?: string; through?: GraphLink }>({});
  const person = people.find(({ uuid }) => uuid === picked.uuid);
  const risk = risks.find(({ uuid }) => uuid === picked.uuid);
  const selected = person ?? risk;

  const pick = (uuid?: string): void => {
    setPicked({ uuid });
    if (!uuid)
      stage.current
        ?.querySelector<HTMLElement>('[role=application]')
        ?.focus({ preventScroll: true });
  };
  const step = (event: KeyboardEvent): void => {
    const by = STEPS[event.key];
    if (event.key === 'Escape') pick();
    if (!by) return;
    event.preventDefault();
    const nodes = [...people, ...risks];
    const at = selected ? nodes.indexOf(selected) + by : Math.min(0, by);
    pick(nodes.at(at % nodes.length)?.uuid);
  };
  return (
    <Panel flush>
      <Box ref={stage} position="relative" h={`${HEIGHT}px`} bg="bg.sunken">
        <Suspense fallback={<Visualising />}>
          {layout ? (
            <Canvas
              graph={graph}
              layout={layout}
              selected={selected?.uuid}
              covered={PANEL_WIDTH}
              onPick={pick}
              onKeyDown={step}
            />
          ) : (
            <Visualising />
          )}
        </Suspense>
        {person && (
          <PersonPanel
            key={person.uuid}
            graph={graph}
            person={person}
            onFollow={(link) => setPicked({ uuid: link.to, through: link })}
            onClose={() => pick()}
          />
        )}
        {risk && (
          <RiskPanel
            key={risk.uuid}
            graph={graph}
            risk={risk}
            through={picked.through}
            onPick={pick}
          />
        )}
        <Text srOnly aria-live="polite">
          {selected && `${person ? 'Person' : 'Risk'}: ${selected.label}`}
        </Text>
      </Box>
      <HStack px="4" py="2.5" gap="5" borderTopWidth="1px" color="fg.muted" fontSize="xs">
        <HStack gap="1.5" flexShrink="0">
          <Circle size={13} strokeWidth={3} /> Person, by identity
        </HStack>
        <HStack gap="1.5" flexShrink="0">
          <Hexagon size={13} fill="currentColor" /> Risk, by severity
        </HStack>
        <Text ms="auto" textAlign="end">
          {people.length < totalCount
            ? `The ${formatNumber(people.length)} with the highest threat scores, of ${formatNumber(totalCount)}.`
            : `${countOf(totalCount, 'person', 'people')}.`}{' '}
          {isTruncated && 'Only their 10,000 worst risks are drawn. '}
          Arrow keys step through them.
        </Text>
      </HStack>
    </Panel>
  );
}
