import type { Rule } from '../engine/verdicts';

export const EXPOSED_GIT: Rule = {
  key: 'web-exposed-git',
  name: 'Git repository can be downloaded',
  severity: 'high',
  riskType: 'information-exposure',
  description:
    'The site serves its .git folder. From that, anyone can usually rebuild the source code and its history, with every password that was ever committed.',
  solution:
    'Remove .git from the web root, or refuse it. In nginx: location ~ /\\.git { return 404; } Then change every secret that is in the repository or its history.',
};

export const EXPOSED_ENV: Rule = {
  key: 'web-exposed-env',
  name: 'Environment file can be downloaded',
  severity: 'high',
  riskType: 'information-exposure',
  description:
    "The site serves a .env file. These hold an application's settings, often with database passwords and API keys, and automated scanners ask for them all the time.",
  solution:
    'Move the file out of the web root, or refuse it. In nginx: location ~ /\\.env { return 404; } Then change every password and key in it: assume that they have been read.',
};

export const EXPOSED_BACKUP: Rule = {
  key: 'web-exposed-backup',
  name: 'Backup can be downloaded',
  severity: 'high',
  riskType: 'information-exposure',
  description:
    'The site serves an archive or a database dump under a name that is easy to guess. Backups tend to hold source code, passwords and personal data.',
  solution:
    'Move the file out of the web root, and have backups written elsewhere. Search the access log for downloads of it, and change any secret that it holds.',
};

export const EXPOSED_ADMIN_PATH: Rule = {
  key: 'web-exposed-admin-path',
  name: 'Administration tool at a well-known path',
  severity: 'medium',
  riskType: 'exposed-service',
  description:
    "An administration or diagnostic page answers at its usual address. Anyone can try passwords on it, or read the server's internal details.",
  solution:
    'Remove the tool if nobody uses it. Otherwise allow only known addresses to reach its path, or put it behind a VPN.',
};
