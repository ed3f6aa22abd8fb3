import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram, startProgram } from './programs';
import type { Contact } from './tcp';

/** What an address serves, under whichever name it is asked. */
export interface Site {
  address: string;
  http: number;
  https: number;
  /** The first is its subject. */
  certificateNames: string[];
  page?: string;
  /** For nginx's `server` block. */
  directives?: string;
}

async function writeSite(folder: string, site: Site) {
  const home = join(folder, site.address);
  await mkdir(join(home, 'pages'), { recursive: true });
  await writeFile(join(home, 'pages/index.html'), site.page ?? '<title>Welcome</title>');
  const names = site.certificateNames.map((name) => `DNS:${name}`).join(',');
  await promisify(execFile)(findProgram('openssl'), [
    ...'req -x509 -nodes -days 90 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1'.split(' '),
    ...['-subj', `/CN=${site.certificateNames[0]}`, '-addext', `subjectAltName=${names}`],
    ...['-keyout', join(home, 'key.pem'), '-out', join(home, 'certificate.pem')],
  ]);
  return `server {
    listen ${site.address}:${site.http};
    listen ${site.address}:${site.https} ssl;
    ssl_certificate "${home}/certificate.pem";
    ssl_certificate_key "${home}/key.pem";
    root "${home}/pages";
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
