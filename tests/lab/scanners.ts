import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** What a stand-in does when it is next run. */
export interface Script {
  /** Nuclei: the templates that match, and those that are installed but do not. */
  matches?: string[];
  misses?: string[];
  /** Nuclei: what a template that misses got back. */
  missResponse?: string;
  /** Nuclei: the templates that get no answer to the first of their requests. */
  unanswered?: string[];
  /** Tsunami: the installed detectors, by default all that are asked for. */
  detectors?: string[];
  /** Tsunami: the open ports, and the finding on each that has one. */
  ports?: Record<number, string | null>;
  status?: string;
  fault?: 'slow' | 'endless' | 'malformed' | 'crash' | 'mute';
}

export const EXPOSED_SECRET = 'stand-in-secret-value';

// Neither scanner is packaged for the systems that the tests run on. These take the same
// arguments and write the same formats, and contact nothing.
const PRELUDE = String.raw`
const fs = require('node:fs');
const args = process.argv.slice(2);
const script = JSON.parse(fs.readFileSync(__filename + '.json', 'utf8'));
const child = script.fault === 'slow' && require('node:child_process').spawn('sleep', ['300']);
const hasIgnoreList = fs.existsSync(process.env.HOME + '/.config/nuclei/.nuclei-ignore');
const call = { args, hasIgnoreList, environment: Object.keys(process.env), pids: [process.pid, child.pid].filter(Boolean) };
fs.appendFileSync(__filename + '.calls', JSON.stringify(call) + '\n');
if (script.fault === 'mute') process.exit(0);
if (script.fault === 'endless') {
  const pour = () => process.stdout.write('x'.repeat(1 << 20), pour);
  pour();
  return;
}
const finish = (write) => {
  if (script.fault === 'slow') return setTimeout(() => undefined, 300000);
  write();
  if (script.fault !== 'crash') return;
  console.error('fatal: out of memory');
  process.exitCode = 2;
};
`;

const NUCLEI = String.raw`
const option = (name) => args.includes(name) ? args[args.indexOf(name) + 1] : undefined;
const { matches = [], misses = [], unanswered = [], missResponse = 'HTTP/1.1 404 Not Found\r\n\r\n' } = script;
const chosen = [...matches, ...misses].filter((id) => option('-template-id')?.split(',').includes(id) ?? true);
if (option('-template-id') && chosen.length === 0) {
  console.error('[FTL] Could not run nuclei: no templates provided for scan');
  process.exit(1);
}
const errors = String(chosen.filter((id) => unanswered.includes(id)).length);
const stats = (requests) => console.error(JSON.stringify({ templates: '4', requests, errors, total: '4' }));
stats('2');
finish(() => {
  const url = new URL(option('-target'));
  for (const id of chosen) {
    const isMatch = matches.includes(id);
    if (!isMatch && !args.includes('-matcher-status')) continue;
    console.log(JSON.stringify({
      'template-id': id,
      info: { name: 'Finding ' + id, severity: 'high', tags: ['misconfig'] },
      type: 'http', host: url.hostname, port: url.port, url: url.origin,
      ...(isMatch && { 'matched-at': url.origin + '/' + id, 'extracted-results': ['${EXPOSED_SECRET}'] }),
      request: 'GET /' + id + ' HTTP/1.1\r\n' + option('-header') + '\r\n\r\n',
      response: isMatch ? 'HTTP/1.1 200 OK\r\n\r\nKEY=${EXPOSED_SECRET}' : missResponse,
      'matcher-status': isMatch,
    }));
  }
  if (script.fault === 'malformed') console.log('{"template-id": "cut-sho');
  stats(option('-template-id') ? String(chosen.length) : '4');
});
`;

const TSUNAMI = String.raw`
const option = (name) => args.find((arg) => arg.startsWith(name + '='))?.slice(name.length + 1);
console.error('INFO: Starting port scanning phase of the scanning workflow.');
const serviceOn = (port) => ({
  networkEndpoint: { ipAddress: { address: option('--ip-v4-target') }, port: { portNumber: Number(port) } },
  transportProtocol: 'TCP',
  serviceName: 'http',
});
const ports = Object.entries(script.ports ?? {});
const services = ports.map(([port]) => 'http (TCP, port ' + port + ')').join(', ');
for (const name of services ? script.detectors ?? option('--detectors-include').split(',') : [])
  console.error('    /Stand-in/VULN_DETECTION/' + name + '/0.1 was selected for the following services: ' + services);
const results = JSON.stringify({
  scanStatus: script.status ?? 'SUCCEEDED',
  scanFindings: ports.filter(([, id]) => id).map(([port, id]) => ({
    networkService: serviceOn(port),
    vulnerability: { mainId: { value: id }, severity: 'CRITICAL', title: 'Finding ' + id },
  })),
  reconnaissanceReport: { networkServices: ports.map(([port]) => serviceOn(port)) },
}, null, 2);
finish(() => fs.writeFileSync(
  option('--scan-results-local-output-filename'),
  script.fault === 'malformed' ? results.slice(0, -40) : results,
));
`;

function standIn(path: string, source: string) {
  const behave = (script: Script) => writeFileSync(`${path}.json`, JSON.stringify(script));
  writeFileSync(path, `#!${process.execPath}\n${PRELUDE}${source}`, { mode: 0o755 });
  behave({});
  const calls = () =>
    existsSync(`${path}.calls`)
      ? readFileSync(`${path}.calls`, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : [];
  return { path, behave, calls };
}

/** Executables that stand in for Nuclei and Tsunami, and the settings that name them. */
export function installStandIns(folder: string) {
  const templates = join(folder, 'nuclei-templates');
  mkdirSync(templates);
  writeFileSync(join(templates, '.nuclei-ignore'), 'tags: [local]\n');
  const nuclei = standIn(join(folder, 'nuclei.cjs'), NUCLEI);
  const tsunami = standIn(join(folder, 'tsunami.cjs'), TSUNAMI);
  const variables = {
    NUCLEI_PATH: nuclei.path,
    NUCLEI_TEMPLATES_PATH: templates,
    TSUNAMI_PATH: tsunami.path,
  };
  return { nuclei, tsunami, variables };
}

/** A process that has ended may stay listed until it is reaped. */
export function isRunning(pid: number) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
