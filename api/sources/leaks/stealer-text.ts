import type { Login } from '../../features/leaks/findings';

const FIELDS: [field: keyof Login, label: RegExp][] = [
  ['url', /^(url|host|hostname|site)$/i],
  ['login', /^(user|username|login|user login)$/i],
  ['password', /^(pass|password|user password)$/i],
  ['application', /^(application|soft|browser)$/i],
];

/** The logins in a stealer's password file, which lists each as a block of `Label: value` lines. */
export function loginsIn(text: string): Login[] {
  const blocks: Partial<Login>[] = [];
  let block: Partial<Login> | undefined;
  for (const line of text.split(/\r?\n/)) {
    const [, label = '', value = ''] = /^\s{0,8}([a-z ]{1,16}): ?(.*)$/i.exec(line) ?? [];
    const [field] = FIELDS.find(([, pattern]) => pattern.test(label.trim())) ?? [];
    if (field) {
      if (!block || field in block) blocks.push((block = {}));
      block[field] = value;
    } else if (/^[\s=*_-]*$/.test(line)) {
      block = undefined;
    }
  }
  return blocks.flatMap(({ url, login, password, application = '' }) =>
    url && login && password !== undefined ? { url, login, password, application } : [],
  );
}
