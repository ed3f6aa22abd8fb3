import { setTimeout } from 'node:timers/promises';

export const DEMO_PASSWORD = 'Demo-password-1';

async function firstChunkOf(response: Response) {
  for await (const chunk of response.body) return chunk;
  return '';
}

/** A caller with a cookie jar, as a browser or a script would be, or with a bearer token. */
export class Client {
  readonly cookies = new Map<string, string>();

  constructor(
    readonly url: string,
    readonly token?: string,
  ) {}

  static async signedIn(url: string, email: string, password = DEMO_PASSWORD) {
    const client = new Client(url);
    await client.get('/sanctum/csrf-cookie');
    const reply = await client.post('/v1/login', { email, password });
    if (reply.status !== 200) throw new Error(`${email} cannot log in: ${reply.text}`);
    return client;
  }

  async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const isForm = body instanceof FormData;
    const response = await fetch(this.url + path, {
      method,
      redirect: 'manual',
      body: isForm || body === undefined ? body : JSON.stringify(body),
      headers: {
        accept: 'application/json',
        cookie: [...this.cookies].map((pair) => pair.join('=')).join('; '),
        'x-xsrf-token': this.cookies.get('XSRF-TOKEN') ?? '',
        ...(!isForm && body !== undefined && { 'content-type': 'application/json' }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...headers,
      },
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const isStream = response.headers.get('content-type')?.startsWith('text/event-stream');
    const bytes = Buffer.from(await (isStream ? firstChunkOf(response) : response.arrayBuffer()));
    const text = new TextDecoder().decode(bytes);
    const isJson = response.headers.get('content-type')?.includes('json') && text !== '';
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      text,
      body: isJson ? JSON.parse(text) : undefined,
    };
  }

  get(path: string) {
    return this.send('GET', path);
  }

  post(path: string, body?: unknown) {
    return this.send('POST', path, body);
  }

  put(path: string, body?: unknown) {
    return this.send('PUT', path, body);
  }

  delete(path: string, body?: unknown) {
    return this.send('DELETE', path, body);
  }

  /** The `data` of a GET that must succeed. */
  async read(path: string) {
    const reply = await this.get(path);
    if (reply.status !== 200) throw new Error(`GET ${path} gave ${reply.status}: ${reply.text}`);
    return reply.body.data;
  }

  async graphql(query: string, variables: object = {}) {
    const reply = await this.send(
      'POST',
      '/graphql',
      { query, variables },
      { 'x-debug': 'upstream' },
    );
    return { status: reply.status, ...reply.body };
  }

  upload(path: string, content: BlobPart, fields: Record<string, string> = {}, name = 'scan') {
    const form = new FormData();
    form.set('file', new Blob([content]), name);
    for (const [field, value] of Object.entries(fields)) form.set(field, value);
    return this.post(path, form);
  }

  /** Imports a file that must be readable, and waits for the import to end. */
  async importFile(content: BlobPart, fields: Record<string, string> = {}) {
    const reply = await this.upload('/v1/imports', content, fields);
    if (reply.status !== 201) throw new Error(`The import gave ${reply.status}: ${reply.text}`);
    let scan = reply.body.data;
    while (['queued', 'running'].includes(scan.status)) {
      await setTimeout(50);
      scan = await this.read(`/v1/imports/${scan.uuid}`);
    }
    return scan;
  }
}
