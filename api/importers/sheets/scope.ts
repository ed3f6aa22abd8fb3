import { readDomain } from '../../features/scope/domain-input';
import { readCidr } from '../../features/scope/range-input';
import { headingsOf, type SheetKind } from './sheet-kind';

// Whether an entry is verified or authorised is never taken from a file.

export const DOMAIN = {
  label: 'Domain',
  aliases: [
    'Domains',
    'Domain Name',
    'Root Domain',
    'Primary Domain',
    'Website',
    'FQDN',
    'Hostname',
    'URL',
  ],
  isRequired: true,
  example: 'example.com',
};

export const domains: SheetKind<{ domain: string }, 'domain'> = {
  noun: 'domains',
  maxRows: 1000,
  fields: { domain: DOMAIN },
  // A severity beside it makes it a list of findings, whose hosts must not pass for scope.
  fit: (has) => Number(has(...headingsOf(DOMAIN)) && !has('Severity', 'CVE', 'CVSS')),
  read: (cells) => ({ domain: cells.reading('domain', readDomain) }),
};

const RANGE = {
  label: 'Range',
  aliases: [
    'IP Range',
    'IP Ranges',
    'IP Address Range',
    'CIDR',
    'Subnet',
    'Network',
    'Prefix',
    'IP Address',
    'IP',
  ],
  isRequired: true,
  example: '203.0.113.0/24',
};

export const ipRanges: SheetKind<{ range: string; label: string }, 'range' | 'label'> = {
  noun: 'IP ranges',
  maxRows: 1000,
  fields: {
    range: RANGE,
    label: {
      label: 'Label',
      aliases: ['Name', 'Description', 'Notes', 'Comment'],
      example: 'Head office',
    },
  },
  fit: (has) => Number(has(...headingsOf(RANGE)) && !has('Severity', 'CVE', 'CVSS')),
  read: (cells) => ({ range: cells.reading('range', readCidr), label: cells.line('label') }),
};
