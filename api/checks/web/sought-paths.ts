import type { Rule } from '../engine/verdicts';
import {
  EXPOSED_ADMIN_PATH,
  EXPOSED_BACKUP,
  EXPOSED_ENV,
  EXPOSED_GIT,
} from '../rules/hidden-paths';
import { backup, envFile, gitHead, pageOf, type Recogniser } from './file-signs';

export interface SoughtPath {
  rule: Rule;
  path: string;
  recognise: Recogniser;
  maxBytes: number;
}

function files(rule: Rule, recognise: Recogniser, paths: string[]): SoughtPath[] {
  return paths.map((path) => ({ rule, path, recognise, maxBytes: 4096 }));
}

function tool(path: string, product: string, ...signs: RegExp[]): SoughtPath {
  const recognise = pageOf(product, ...signs);
  return { rule: EXPOSED_ADMIN_PATH, path, recognise, maxBytes: 32 * 1024 };
}

export const SOUGHT_PATHS = [
  ...files(EXPOSED_GIT, gitHead, ['/.git/HEAD']),
  ...files(EXPOSED_ENV, envFile, ['/.env', '/.env.local', '/.env.production']),
  ...files(EXPOSED_BACKUP, backup, [
    '/backup.zip',
    '/backup.tar.gz',
    '/www.zip',
    '/backup.sql',
    '/backup.sql.gz',
    '/database.sql',
    '/dump.sql',
  ]),
  tool('/phpmyadmin/', 'phpMyAdmin', /<title>[^<]{0,200}phpMyAdmin/, /name="pma_username"/),
  tool('/adminer.php', 'Adminer', /Adminer<\/title>/, /name=["']auth\[username\]/),
  tool('/server-status', "Apache's server status", /<h1>Apache Server Status for /),
  tool('/phpinfo.php', 'phpinfo()', /phpinfo\(\)<\/title>/, /PHP Version/),
];
