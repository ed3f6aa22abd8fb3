import { z } from 'zod';
import { addName } from './host-list';
import { eachRecord, hasKeys, looseText } from './json-lines';
import { hasLeakKeys } from './leaks/columns';
import type { ScanFormat } from './scan-format';

export const subfinder: ScanFormat = {
  name: 'subfinder',
  description: 'subfinder JSON lines (-oJ)',
  recognises: (head) =>
    hasKeys(head, 'host', 'sources?') &&
    !hasKeys(head, 'password|email|username') &&
    !hasLeakKeys(head),
  read: eachRecord(z.object({ host: looseText, ip: looseText }), ({ host, ip }, report) =>
    addName(host, [ip], null, report),
  ),
};
