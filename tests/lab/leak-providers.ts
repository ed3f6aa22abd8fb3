import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { bodyOf } from './request-body';

// Imitations of Have I Been Pwned (v3), DeHashed (v2) and Intelligence X, after their published
// formats, and of a language model. All that they serve is invented.

export const PROVIDER_KEY = 'invented-provider-key';

/** `throttled_once` asks for a wait of one second, and `throttled` for an hour. */
export type Fault = 'html' | 'bad_request' | 'throttled' | 'throttled_once';

export interface Holdings {
  /** Breach names by address. */
  hibp: Record<string, string[]>;
  dehashed: ({ email: string[] } & Record<string, unknown>)[];
  /** An item is found by the terms that its content has. */
  intelx: {
    systemid: string;
    bucket: string;
    name: string;
    content: string;
    date?: string;
    files?: string[];
  }[];
  /** What the model says. */
  model: string;
}

type Reply = [status: number, body?: unknown, headers?: object];

function hibp({ hibp: accounts }: Holdings, url: URL): Reply {
  const [, service, value] = url.pathname.split('/').map(decodeURIComponent);
  if (service === 'breachedaccount') {
    const breaches = accounts[value]?.map((Name) => ({
      Name,
      Title: Name,
      BreachDate: '2021-03-04',
    }));
    return breaches ? [200, breaches] : [404];
  }
  if (value.startsWith('unlisted.')) return [403];
  const aliases = Object.entries(accounts)
    .filter(([address]) => address.endsWith(`@${value}`))
    .map(([address, names]) => [address.split('@')[0], names]);
  return aliases.length > 0 ? [200, Object.fromEntries(aliases)] : [404];
}

function dehashed({ dehashed: records }: Holdings, _url: URL, { query, page, size }): Reply {
  if (page * size > 50_000) return [400, { error: 'pagination limit exceeded' }];
  const [field, value] = query.split(':');
  const found = records.filter(({ email }) =>
    email.some((address) => (field === 'email' ? address === value : address.includes(value))),
  );
  const entries = found.slice((page - 1) * size, page * size);
  return [
    200,
    {
      balance: 100,
      took: '1ms',
      total: found.length,
      entries: entries.length > 0 ? entries : null,
    },
  ];
}

/** Its first answer is "not yet", and each later one has two records. */
function intelx() {
  const searches = new Map<string, { left: Holdings['intelx']; isReady: boolean }>();
  return ({ intelx: items }: Holdings, { pathname, searchParams }: URL, body): Reply => {
    const stored = items.find(({ systemid }) => searchParams.get('storageid')?.endsWith(systemid));
    if (pathname === '/file/read') return stored ? [200, stored.content] : [404];
    if (pathname === '/file/view') return [200, stored.files.map((name) => ({ name }))];
    if (pathname === '/intelligent/search') {
      const id = randomUUID();
      searches.set(id, {
        left: items.filter(({ content }) => content.includes(body.term)),
        isReady: false,
      });
      return [200, { id, softselectorwarning: false, status: body.term.includes('.') ? 0 : 1 }];
    }
    const search = searches.get(searchParams.get('id'));
    if (!search.isReady) {
      search.isReady = true;
      return [200, { records: [], status: 3 }];
    }
    const records = search.left.splice(0, 2).map(({ content, files, ...item }) => ({
      date: '2024-05-06T07:08:09Z',
      ...item,
      storageid: `file-${item.systemid}`,
      indexfile: files ? `index-${item.systemid}` : '',
      type: 1,
      size: content.length,
      xscore: 64,
      accesslevel: 0,
      accesslevelh: 'Public',
    }));
    return [200, { records, status: search.left.length > 0 ? 0 : 1 }];
  };
}

export async function startLeakProviders() {
  const held: Holdings = { hibp: {}, dehashed: [], intelx: [], model: '' };
  const faults = new Map<string, Fault>();
  const requests: { service: string; path: string; body: string; at: number }[] = [];
  const services = {
    hibp: ['hibp-api-key', hibp],
    dehashed: ['dehashed-api-key', dehashed],
    intelx: ['x-key', intelx()],
    ai: ['authorization', (): Reply => [200, { choices: [{ message: { content: held.model } }] }]],
  } as const;

  const variables: Record<string, string> = {};
  const servers = Object.entries(services).map(([service, [keyHeader, answer]]) =>
    createServer(async (request, response) => {
      const body = (await bodyOf(request))?.toString();
      if (body === undefined) return;
      requests.push({ service, path: request.url, body, at: Date.now() });
      const fault = faults.get(service);
      if (fault === 'throttled_once') faults.delete(service);
      const replyOf = (): Reply => {
        if (fault === 'html') return [200, '<!doctype html><title>Just a moment</title>'];
        if (fault === 'bad_request') return [400, { error: 'refused' }];
        if (fault)
          return [
            429,
            { error: 'too many requests' },
            { 'retry-after': fault === 'throttled' ? '3600' : '1' },
          ];
        if (!request.headers[keyHeader]?.includes(PROVIDER_KEY))
          return [401, { message: 'Access denied' }];
        return answer(held, new URL(request.url, 'http://provider'), body && JSON.parse(body));
      };
      const [status, content = '', headers] = replyOf();
      response.writeHead(status, { ...headers });
      response.end(typeof content === 'string' ? content : JSON.stringify(content));
    }).listen(0, '127.0.0.1'),
  );
  await Promise.all(servers.map((server) => once(server, 'listening')));
  for (const [index, service] of Object.keys(services).entries()) {
    const { port } = servers[index].address() as AddressInfo;
    variables[`${service.toUpperCase()}_URL`] = `http://127.0.0.1:${port}`;
    variables[`${service.toUpperCase()}_KEY`] = PROVIDER_KEY;
  }
  return {
    variables,
    held,
    faults,
    requests,
    async stop() {
      for (const server of servers) server.close().closeAllConnections();
      await Promise.all(servers.map((server) => once(server, 'close')));
    },
  };
}

export type LeakProviders = Awaited<ReturnType<typeof startLeakProviders>>;
