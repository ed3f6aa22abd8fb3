import { Box } from '@chakra-ui/react';
import {
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { DataSet } from 'vis-data/peer';
import { Network, type Edge, type Node, type Options } from 'vis-network/peer';
import { useStored } from '../../ui/stored';
import { ZoomButtons } from '../../ui/ZoomButtons';
import { draw, type Look } from './drawing';
import { layOut, NODE_WIDTH, type Placed } from './layout';
import type { Tree } from './tree';

const [MIN_ZOOM, MAX_ZOOM] = [0.1, 8];
/** The labels are 13 px, and this keeps them near 12 px or more when the graph first shows. */
const READABLE_ZOOM = 0.9;

const OPTIONS: Options = {
  physics: false,
  layout: { improvedLayout: false },
  interaction: { dragNodes: false, selectable: false },
  nodes: {
    shape: 'box',
    margin: { top: 6, right: 10, bottom: 6, left: 10 },
    font: { size: 13, face: "'Inter Variable', system-ui, sans-serif" },
  },
  edges: {
    smooth: { enabled: true, type: 'cubicBezier', forceDirection: 'horizontal', roundness: 0.6 },
  },
};

function zoomTo(network: Network, scale: number): void {
  network.moveTo({ scale: Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, scale)) });
}

/** All of it if the labels stay readable, and otherwise its first top at the left edge. */
function showStart(network: Network, frame: HTMLElement, [top]: Placed[]): void {
  network.fit({ minZoomLevel: MIN_ZOOM, maxZoomLevel: 1 });
  if (!top || network.getScale() >= READABLE_ZOOM) return;
  const x = top.x - NODE_WIDTH * 0.7 + frame.clientWidth / 2 / READABLE_ZOOM;
  network.moveTo({ scale: READABLE_ZOOM, position: { x, y: top.y } });
}

function bringIntoView(network: Network, frame: HTMLElement, place: Placed): void {
  const { x, y } = network.canvasToDOM(place);
  const margin = NODE_WIDTH * network.getScale();
  const isInView =
    x > margin / 2 && x < frame.clientWidth - margin * 2 && y > 40 && y < frame.clientHeight - 40;
  if (!isInView) network.moveTo({ position: { x: place.x, y: place.y } });
}

interface GraphCanvasProps extends Look {
  tree: Tree;
  /** The view starts afresh when this changes. */
  viewName: string;
  /** Without a key, the background was clicked. */
  onPick: (key?: string) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

export function GraphCanvas({
  tree,
  viewName,
  opened,
  selected,
  showsDetails,
  onPick,
  onKeyDown,
}: GraphCanvasProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [canvas, setCanvas] = useState<{
    network: Network;
    nodes: DataSet<Node>;
    edges: DataSet<Edge>;
  }>();
  const [drawn, setDrawn] = useState<{ count: number; zoom: string }>();
  const colourMode = useStored('colourMode');
  const placed = useMemo(
    () => layOut(tree, opened, showsDetails ? 62 : 48),
    [tree, opened, showsDetails],
  );
  const pick = useEffectEvent(onPick);

  useEffect(() => {
    if (!frame.current) return undefined;
    const data = { nodes: new DataSet<Node>(), edges: new DataSet<Edge>() };
    const network = new Network(frame.current, data, OPTIONS);
    network.on('click', ({ pointer }: { pointer: { DOM: { x: number; y: number } } }) =>
      pick(network.getNodeAt(pointer.DOM)?.toString()),
    );
    network.on('zoom', ({ scale }: { scale: number }) => {
      if (scale < MIN_ZOOM || scale > MAX_ZOOM) zoomTo(network, scale);
    });
    network.on('afterDrawing', () => {
      const next = { count: data.nodes.length, zoom: network.getScale().toFixed(2) };
      setDrawn((last) => (last?.count === next.count && last.zoom === next.zoom ? last : next));
    });
    // The frame takes the keyboard, so the library's own element must not be a second stop.
    frame.current.firstElementChild?.removeAttribute('tabindex');
    setCanvas({ network, ...data });
    return () => network.destroy();
  }, []);

  const last = useRef<{ view?: string; placed?: Placed[] }>({});
  useEffect(() => {
    if (!canvas || !frame.current) return;
    const { network } = canvas;
    const { nodes, edges } = draw(placed, { opened, selected, showsDetails });
    canvas.edges.clear();
    canvas.nodes.clear();
    canvas.nodes.add(nodes);
    canvas.edges.add(edges);
    const view = `${viewName} ${showsDetails}`;
    const [before, after] = [last.current.placed, placed].map((places) =>
      places?.find(({ branch }) => branch.key === selected?.key),
    );
    if (last.current.view !== view) showStart(network, frame.current, placed);
    else if (before && after) {
      // Opening a branch moves its neighbours. The branch itself stays under the pointer.
      const { x, y } = network.getViewPosition();
      network.moveTo({ position: { x: x + after.x - before.x, y: y + after.y - before.y } });
    }
    if (after) bringIntoView(network, frame.current, after);
    last.current = { view, placed };
  }, [canvas, placed, opened, selected, showsDetails, viewName, colourMode]);

  const network = canvas?.network;
  return (
    <Box position="relative" flex="1" minW="0" bg="bg.sunken">
      <Box
        ref={frame}
        position="absolute"
        inset="0"
        role="application"
        aria-label="Asset graph. Arrow keys move between assets, Enter opens or closes one, Escape clears."
        tabIndex={0}
        focusVisibleRing="inside"
        data-drawn={drawn?.count}
        data-zoom={drawn?.zoom}
        onKeyDown={onKeyDown}
      />
      <ZoomButtons
        onZoom={(factor) => network && zoomTo(network, network.getScale() * factor)}
        onFit={() => network?.fit({ minZoomLevel: MIN_ZOOM, maxZoomLevel: 1 })}
      />
    </Box>
  );
}
