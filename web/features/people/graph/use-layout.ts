import { useEffect, useState } from 'react';
import { directLayout } from './direct-layout';
import type { Point, Shape } from './shape';

const GIVES_UP_AFTER_MS = 30_000;

export interface Layout {
  shape: Shape;
  points: Point[];
  /** `direct` when the worker failed. */
  kind: 'force' | 'direct';
}

function layOut(shape: Shape, signal: AbortSignal): Promise<Point[]> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL('./layout-worker.ts', import.meta.url), { type: 'module' });
    const fail = (): void => {
      worker.terminate();
      reject(new Error('The graph could not be laid out.'));
    };
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<Point[]>) => {
      worker.terminate();
      resolve(data);
    };
    signal.addEventListener('abort', fail);
    setTimeout(fail, GIVES_UP_AFTER_MS);
    worker.postMessage(shape);
  });
}

/** Undefined while a worker is at it. */
export function useLayout(shape: Shape): Layout | undefined {
  const [layout, setLayout] = useState<Layout>();
  useEffect(() => {
    const leaving = new AbortController();
    layOut(shape, leaving.signal).then(
      (points) => setLayout({ shape, points, kind: 'force' }),
      () =>
        leaving.signal.aborted || setLayout({ shape, points: directLayout(shape), kind: 'direct' }),
    );
    return () => leaving.abort();
  }, [shape]);
  return layout?.shape === shape ? layout : undefined;
}
