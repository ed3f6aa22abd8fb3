import { parentPort, workerData } from 'node:worker_threads';
import { onCrash, openEngine } from './pglite-engine';

// PGlite blocks its thread for a whole query, so it gets one of its own. Bytes of the PostgreSQL
// wire protocol come in and go out; `null` asks for a clean shutdown.
const engine = await openEngine(String(workerData));

const written: Uint8Array[] = [];
const onRawData = (bytes: Uint8Array): void => void written.push(bytes.slice());

function reply(): void {
  const bytes = new Uint8Array(Buffer.concat(written.splice(0)));
  parentPort?.postMessage(bytes, [bytes.buffer]);
}

onCrash(engine, () => {
  // Its last words name the cause. This ends the thread, and not the process.
  reply();
  process.exit(1);
});

parentPort?.on('message', (request: Uint8Array | null) => {
  if (request === null) void engine.close().then(() => parentPort?.close());
  else void engine.execProtocolRawStream(request, { syncToFs: false, onRawData }).then(reply);
});
parentPort?.postMessage('ready');
