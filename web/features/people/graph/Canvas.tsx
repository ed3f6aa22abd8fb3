import { Box } from '@chakra-ui/react';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { DataSet } from 'vis-data/peer';
import { Network, type Edge, type Node } from 'vis-network/peer';
import { useStored } from '../../../ui/stored';
import { ZoomButtons } from '../../../ui/ZoomButtons';
import { edgesOf, nodesOf, optionsOf } from './drawing';
import type { Graph, Point } from './shape';
import type { Layout } from './use-layout';
import { Visualising } from './Visualising';

/** There is no least zoom, but the library refuses a fit with none. */
const [MIN_ZOOM, MAX_ZOOM] = [0.00001, 5];
const FIT = { minZoomLevel: MIN_ZOOM, maxZoomLevel: 0.8 };
/** A click waits this long, in case it is the first half of a double click. */
const CLICK_DELAY_MS = 200;
const BATCH = 400;

function zoomTo(network: Network, scale: number): void {
  network.moveTo({ scale: Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, scale)) });
}

/** A batch at a time, so that the page answers between them. */
async function fill<Item extends Node | Edge>(
  set: DataSet<Item>,
  items: Item[],
  signal: AbortSignal,
): Promise<void> {
  for (let start = 0; start < items.length; start += BATCH) {
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return;
    set.add(items.slice(start, start + BATCH));
  }
}

interface CanvasProps {
  graph: Graph;
  layout: Layout;
  selected: string | undefined;
  /** How much of the right side a panel covers. */
  covered: number;
  /** Without a uuid, the background was clicked. */
  onPick: (uuid?: string) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

export default function Canvas({
  graph,
  layout,
  selected,
  covered,
  onPick,
  onKeyDown,
}: CanvasProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [network, setNetwork] = useState<Network>();
  const [zoom, setZoom] = useState<string>();
  const colourMode = useStored('colourMode');
  const pick = useEffectEvent(onPick);

  useEffect(() => {
    if (!frame.current) return undefined;
    const leaving = new AbortController();
    const data = { nodes: new DataSet<Node>(), edges: new DataSet<Edge>() };
    const drawn = new Network(frame.current, data, optionsOf());
    let click: number | undefined;
    drawn.on('click', ({ pointer }: { pointer: { DOM: Point } }) => {
      const uuid = drawn.getNodeAt(pointer.DOM)?.toString();
      clearTimeout(click);
      click = window.setTimeout(() => pick(uuid), CLICK_DELAY_MS);
    });
    drawn.on('doubleClick', ({ pointer }: { pointer: { canvas: Point } }) => {
      clearTimeout(click);
      drawn.moveTo({ position: pointer.canvas, scale: Math.min(MAX_ZOOM, drawn.getScale() * 2) });
    });
    drawn.on('zoom', ({ scale }: { scale: number }) => scale > MAX_ZOOM && zoomTo(drawn, scale));
    // The frame takes the keyboard, so the library's own element must not be a second stop.
    frame.current.firstElementChild?.removeAttribute('tabindex');
    void (async () => {
      await fill(data.nodes, nodesOf(graph, layout), leaving.signal);
      await fill(data.edges, edgesOf(graph), leaving.signal);
      if (leaving.signal.aborted) return;
      drawn.on('afterDrawing', () => setZoom(drawn.getScale().toFixed(2)));
      drawn.fit(FIT);
      setNetwork(drawn);
    })();
    return () => {
      leaving.abort();
      clearTimeout(click);
      setNetwork(undefined);
      drawn.destroy();
    };
  }, [graph, layout, colourMode]);

  useEffect(() => {
    if (!network || !frame.current) return;
    network.selectNodes(selected ? [selected] : []);
    if (!selected) return;
    const position = network.getPosition(selected);
    const { x, y } = network.canvasToDOM(position);
    const { clientWidth: width, clientHeight: height } = frame.current;
    const isInView = x > 40 && x < width - covered - 40 && y > 40 && y < height - 40;
    if (!isInView) network.moveTo({ position, offset: { x: -covered / 2, y: 0 } });
  }, [network, selected, covered]);

  const isDrawn = network !== undefined && zoom !== undefined;
  return (
    <>
      <Box
        ref={frame}
        position="absolute"
        inset="0"
        role="application"
        aria-label="People graph. Arrow keys move between people and risks, Tab goes to the panel, Escape clears."
        tabIndex={0}
        focusVisibleRing="inside"
        opacity={isDrawn ? 1 : 0}
        data-drawn={isDrawn ? layout.points.length : undefined}
        data-layout={layout.kind}
        data-zoom={zoom}
        onKeyDown={onKeyDown}
      />
      {isDrawn ? (
        <ZoomButtons
          onZoom={(factor) => zoomTo(network, network.getScale() * factor)}
          onFit={() => network.fit(FIT)}
        />
      ) : (
        <Visualising />
      )}
    </>
  );
}
