import { existsSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { selfSigned, type KeyPair } from './certificates';
import { findProgram, startProgram } from './programs';
import type { Contact } from './tcp';

/** What an address serves, under whichever name it is asked. */
export interface Site {
  address: string;
  http: number;
  https: number;
  /** The first is its subject. */
  certificateNames: string[];
  /** In place of a self-signed certificate for those names. */
  keyPair?: KeyPair;
  page?: string;
  /** For nginx's `server` block. */
  directives?: string;
}

/** The folder that a site is served from. */
export const rootOf = (folder: string, address: string) => join(folder, address, 'pages');

async function writeSite(folder: string, site: Site) {
  const home = join(folder, site.address);
  const root = rootOf(folder, site.address);
  await mkdir(root, { recursive: true });
  await writeFile(join(root, 'index.html'), site.page ?? '<title>Welcome</title>');
  const { certificate, key } = site.keyPair ?? (await selfSigned(home, site.certificateNames));
  return `server {
    listen ${site.address}:${site.http};
    listen ${site.address}:${site.https} ssl;
    ssl_certificate "${certificate}";
    ssl_certificate_key "${key}";
    root "${root}";
    ${site.directives ?? ''}
  }`;
}

export async function startNginx(folder: string, sites: Site[]) {
  const program = findProgram('nginx', 'nginx-light');
  const servers = await Promise.all(sites.map((site) => writeSite(folder, site)));
  const [config, pid, log] = ['conf', 'pid', 'log'].map((end) => join(folder, `nginx.${end}`));
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  await writeFile(
    config,
    `daemon off;
master_process off;
pid "${pid}";
error_log stderr;
events { worker_connections 1000; }
http {
  default_type text/html;
  gzip on;
  log_format contact '$server_addr $server_port $http_host $request';
  access_log "${log}" contact;
  ${temporary.map((kind) => `${kind}_temp_path "${folder}";`).join('\n  ')}
  ${servers.join('\n  ')}
}
`,
  );
  // nginx writes its pid once it listens.
  const stop = await startProgram(program, ['-p', folder, '-c', config], () => existsSync(pid));

  function contacts(): Contact[] {
    const lines = readFileSync(log, 'utf8').split('\n').filter(Boolean);
    return lines.map((line) => {
      const [address, port, ...sent] = line.split(' ');
      return { address, port: Number(port), sent: sent.join(' ') };
    });
  }
  return { contacts, stop };
}
