// A server in a process of its own, so that its memory is not the benchmark's.
import type { Engine } from '../harness/databases';
import { openSite } from './site';

const site = await openSite(process.argv[2] as Engine, 0);
process.once('message', () => void site.close().finally(() => process.exit()));
process.send({ url: site.client.url });
