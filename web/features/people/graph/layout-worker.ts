import { forceLayout } from './force-layout';
import type { Shape } from './shape';

addEventListener('message', ({ data }: MessageEvent<Shape>) => postMessage(forceLayout(data)));
