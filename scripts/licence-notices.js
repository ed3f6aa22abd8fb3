import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

// A `node_modules` deeper inside a package is part of that package.
const PACKAGE_FOLDER = /^(node_modules\/(@[^/]+\/)?[^/]+\/)+/;
const NOTICE = /^(licen[cs]e|copying|notice)/i;

/**
 * @param {string} folder
 * @returns {string}
 */
function noticeOf(folder) {
  /** @type {{ name: string, version: string, license?: string }} */
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  return [`## ${name} ${version}${license ? ` (${license})` : ''}`, ...texts].join('\n\n');
}

/**
 * The licence of every library that a bundle holds code of, which must travel with that code.
 * @param {string} root
 * @param {string[]} inputs The bundle's source files, from the root.
 * @returns {string}
 */
export function licenceNotices(root, inputs) {
  const folders = new Set(inputs.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => noticeOf(join(root, folder)));
  return `${['# Libraries in the server', ...notices].join('\n\n')}\n`;
}
