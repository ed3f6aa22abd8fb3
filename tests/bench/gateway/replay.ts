// Stands in for the API with its first answer to each address, so that only the gateways' own work is left.
import { createServer } from 'node:http';

const answers = new Map<string, Promise<Buffer>>();

async function record(path: string, authorization: string) {
  const response = await fetch(process.env.API_URL + path, { headers: { authorization } });
  return Buffer.from(await response.arrayBuffer());
}

const server = createServer(async ({ url, headers }, response) => {
  if (!answers.has(url)) answers.set(url, record(url, headers.authorization));
  response.setHeader('content-type', 'application/json').end(await answers.get(url));
}).listen(0, '127.0.0.1', () =>
  console.log(`It is running at http://127.0.0.1:${server.address().port}`),
);
