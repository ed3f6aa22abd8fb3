import { readDomain } from '../../features/scope/domain-input';
import { readCidr } from '../../features/scope/range-input';
import { headingsOf, type SheetKind } from './sheet-kind';

// Whether an entry is verified or authorised is never taken from a file.

/** Beside one of these, hosts are findings or a tool's results, and must not pass for scope. */
const OF_RESULTS = [
  'Severity',
  'CVE',
  'CVEs',
  'CVSS',
  'Finding',
  'Vulnerability',
  'Threat',
  'Event Type',
  'Status Code',
];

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
  fit: (has) => Number(has(...headingsOf(DOMAIN)) && !has(...OF_RESULTS)),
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
  fit: (has) => Number(has(...headingsOf(RANGE)) && !has(...OF_RESULTS)),
  read: (cells) => ({ range: cells.reading('range', readCidr), label: cells.line('label') }),
};
