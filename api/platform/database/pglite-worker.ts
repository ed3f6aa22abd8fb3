import { parentPort, workerData } from 'node:worker_threads';
import { openEngine } from './pglite-engine';

// PGlite blocks its thread for a whole query, so it gets one of its own. Bytes of the PostgreSQL
// wire protocol come in and go out; `null` asks for a clean shutdown.
const engine = await openEngine(String(workerData));

parentPort?.on('message', (request: Uint8Array | null) => {
  if (request === null) {
    void engine.close().then(() => parentPort?.close());
    return;
  }
  const reply = engine.execProtocolRawSync(request).slice();
  parentPort?.postMessage(reply, [reply.buffer]);
});
parentPort?.postMessage('ready');
