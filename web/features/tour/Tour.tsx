import { Box, Button, Heading, HStack, Portal, Text } from '@chakra-ui/react';
import {
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { useWorkspace } from '../../app/workspace';
import { completeTour } from './conditions';
import { placeCard, type Area } from './placement';
import { stepsFor } from './steps';

const MOVE = 'left 200ms, top 200ms, width 200ms, height 200ms';

interface Positions {
  light: Area;
  card: Pick<Area, 'left' | 'top'>;
}

/** Follows the target each frame, as panels load late and the page can be scrolled under the tour. */
function usePositions(
  selectors: string,
  card: RefObject<HTMLElement | null>,
): Positions | undefined {
  const [positions, setPositions] = useState<Positions>();
  useEffect(() => {
    let frame: number;
    let shown: Element | null | undefined;
    let last = '';
    function follow(): void {
      frame = requestAnimationFrame(follow);
      if (!card.current) return;
      const target = selectors
        .split('\n')
        .filter(Boolean)
        .map((selector) => document.querySelector(selector))
        .find(Boolean);
      if (target !== shown) target?.scrollIntoView({ block: 'nearest' });
      shown = target;
      const box = target?.getBoundingClientRect();
      const area = box && { left: box.left, top: box.top, width: box.width, height: box.height };
      const view = { width: innerWidth, height: innerHeight };
      const next = {
        light: area ?? { left: view.width / 2, top: view.height / 2, width: 0, height: 0 },
        card: placeCard(area, card.current.getBoundingClientRect(), view),
      };
      const text = JSON.stringify(next);
      if (text !== last) setPositions(next);
      last = text;
    }
    follow();
    return () => cancelAnimationFrame(frame);
  }, [selectors, card]);
  return positions;
}

function finish(): void {
  completeTour();
  document.getElementById('screen')?.focus();
}

/** It is not modal: the page under it can still be used. */
export function Tour(): ReactNode {
  const workspace = useWorkspace();
  const steps = useMemo(() => stepsFor(workspace), [workspace]);
  const [wanted, setIndex] = useState(0);
  const index = Math.min(wanted, steps.length - 1);
  const step = steps[index];
  const isLast = index === steps.length - 1;
  const id = useId();
  const card = useRef<HTMLDivElement>(null);
  const forward = useRef<HTMLButtonElement>(null);
  const positions = usePositions(step?.targets?.join('\n') ?? '', card);
  const isPlaced = positions !== undefined;
  useEffect(() => {
    // Later than the menu that replays the tour, which takes the focus back as it closes.
    const timer = setTimeout(() => isPlaced && forward.current?.focus(), 100);
    return () => clearTimeout(timer);
  }, [isPlaced]);

  const move = (by: number): void => {
    const next = Math.max(0, Math.min(index + by, steps.length - 1));
    setIndex(next);
    // A button that is about to be disabled or removed would drop the focus.
    if (next === 0 || next === steps.length - 1) forward.current?.focus();
  };
  const press = ({ key }: KeyboardEvent): void => {
    if (key === 'Escape') finish();
    if (key === 'ArrowRight') move(1);
    if (key === 'ArrowLeft') move(-1);
  };
  return (
    <Portal>
      {positions && (
        <Box
          position="fixed"
          zIndex="sticky"
          rounded="lg"
          pointerEvents="none"
          boxShadow="0 0 0 200vmax {colors.blackAlpha.600}"
          outline={positions.light.width > 0 ? '2px solid {colors.brand.focusRing}' : undefined}
          transition={MOVE}
          style={positions.light}
        />
      )}
      <Box
        ref={card}
        role="dialog"
        aria-label="Guided tour"
        aria-describedby={id}
        tabIndex={-1}
        outline="none"
        position="fixed"
        zIndex="banner"
        w="22rem"
        p="5"
        bg="bg.panel"
        borderWidth="1px"
        borderColor="border.emphasized"
        rounded="lg"
        shadow="lg"
        opacity={isPlaced ? 1 : 0}
        transition={MOVE}
        style={positions?.card}
        onKeyDown={press}
      >
        <div id={id} aria-live="polite" aria-atomic>
          <Text color="fg.muted" fontSize="xs">
            Step {index + 1} of {steps.length}
          </Text>
          <Heading size="md" mt="1">
            {step?.title}
          </Heading>
          <Text mt="1.5" lineHeight="tall">
            {step?.text}
          </Text>
        </div>
        <HStack mt="4" justify="end">
          {!isLast && (
            <Button size="xs" variant="ghost" color="fg.muted" ms="-2.5" me="auto" onClick={finish}>
              Skip Tour
            </Button>
          )}
          <Button size="xs" variant="outline" disabled={index === 0} onClick={() => move(-1)}>
            Prev
          </Button>
          <Button
            ref={forward}
            size="xs"
            colorPalette="brand"
            onClick={isLast ? finish : () => move(1)}
          >
            {isLast ? 'Finish' : 'Next'}
          </Button>
        </HStack>
      </Box>
    </Portal>
  );
}
