import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hostOf, registrarOf } from '../../api/features/takedowns/evidence/contacts';
import { domainRecord, networkRecord } from '../../api/sources/rdap-records';
import { documentedFacts, SAMPLES } from './samples';

const read = (file: string) => JSON.parse(readFileSync(join(SAMPLES, file), 'utf8'));
const documented = (file: string, label: string) =>
  new RegExp(`${label} ([^;]+)`).exec(documentedFacts(file))[1];
const abuseEmails = (file: string) =>
  documented(file, 'abuse')
    .split(', ')
    .filter((text) => text !== 'absent');

describe.skipIf(!existsSync(SAMPLES))('abuse contacts in real RDAP replies', () => {
  it.each(['rdap/domain-com.json', 'rdap/domain-no.json', 'rdap/domain-cz.json'])(
    '%s names its registrar',
    (file) => {
      expect(registrarOf('any.example', domainRecord.parse(read(file)))).toMatchObject({
        name: documented(file, 'registrar'),
        emails: abuseEmails(file),
      });
    },
  );

  it.each(['rdap/ip-v4.json', 'rdap/ip-v6.json'])(
    "%s gives its host's desks, the likeliest first",
    (file) => {
      const { name, emails } = hostOf('192.0.2.1', networkRecord.parse(read(file)));
      expect(name).toBeTruthy();
      expect(emails.toSorted()).toEqual(abuseEmails(file));
      expect(emails[0]).toBe(
        emails.find((email) => email.includes('abuse')) ?? abuseEmails(file)[0],
      );
    },
  );
});
