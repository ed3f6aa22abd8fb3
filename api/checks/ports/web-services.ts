import type { HttpReply } from '../../platform/outbound/http';
import type { Outbound } from '../../platform/outbound/outbound';
import { headerOf } from '../web/replies';

type Sign = (reply: HttpReply, text: string) => boolean;

/** The services that answer HTTP, by how each gives itself away. */
export const WEB_SERVICES: Record<string, Sign> = {
  elasticsearch: (reply, text) =>
    headerOf(reply, 'x-elastic-product') === 'Elasticsearch' ||
    /realm="OpenSearch Security"/.test(headerOf(reply, 'www-authenticate')) ||
    (text.startsWith('{') && /"lucene_version"\s*:|"type"\s*:\s*"security_exception"/.test(text)),
  couchdb: (reply) => headerOf(reply, 'server').startsWith('CouchDB/'),
  influxdb: (reply) => headerOf(reply, 'x-influxdb-version') !== '',
  mongodb: (_reply, text) => text.startsWith('It looks like you are trying to access MongoDB'),
  docker: (reply, text) =>
    headerOf(reply, 'server').startsWith('Docker/') ||
    (text.startsWith('{') && /"ApiVersion"\s*:/.test(text) && /"KernelVersion"\s*:/.test(text)),
};

export async function askWebService(
  outbound: Outbound,
  origin: string,
): Promise<{ reply: HttpReply; service: string | undefined }> {
  const options = { verify: false, maxBytes: 4096 };
  let reply = await outbound.request(origin, options);
  // Docker has nothing at its root but this.
  if (reply.body.toString().trim() === '{"message":"page not found"}')
    reply = await outbound.request(`${origin}/version`, options);
  const text = reply.body.toString();
  const [service] = Object.entries(WEB_SERVICES).find(([, shows]) => shows(reply, text)) ?? [];
  return { reply, service };
}
