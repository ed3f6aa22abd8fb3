import { titleCase } from '../../ui/format';

/** The format of a leak provider's export, which has no hosts and resolves nothing. */
export const LEAK_EXPORT = 'leak-export';

/** As an upload names them. */
export const KINDS = [
  { value: 'risks', label: 'Risks' },
  { value: 'domains', label: 'Domains' },
  { value: 'ip-ranges', label: 'IP ranges' },
  { value: 'people', label: 'People' },
  { value: 'suppliers', label: 'Suppliers' },
  { value: 'companies', label: 'Companies' },
] as const;
export type Kind = (typeof KINDS)[number]['value'];

export const DATE_ORDERS = [
  { value: 'day-first', label: 'Day first: 03/04 is 3 April' },
  { value: 'month-first', label: 'Month first: 03/04 is 4 March' },
] as const;

const TOOL_NAMES: Record<string, string> = {
  bbot: 'BBOT',
  dnstwist: 'dnstwist',
  'host-list': 'Host list',
  httpx: 'httpx',
  [LEAK_EXPORT]: 'Leak export',
  openvas: 'OpenVAS',
  subfinder: 'subfinder',
  testssl: 'testssl',
  zap: 'ZAP',
  zone: 'Zone file',
};

export function toolName(format: string): string {
  return TOOL_NAMES[format] ?? titleCase(format);
}

/** From the graph's spelling. */
export function kindOf(kind: string | null | undefined): (typeof KINDS)[number] | undefined {
  return KINDS.find(({ value }) => value === kind?.toLowerCase().replace('_', '-'));
}

/** What a file was read as. */
export function contentName({
  format,
  kind,
}: {
  format: string;
  kind: string | null | undefined;
}): string {
  return kind ? `${kindOf(kind)?.label} spreadsheet` : toolName(format);
}

const RESOURCES: Record<Kind, string> = {
  risks: 'risks',
  domains: 'domains',
  'ip-ranges': 'ipAddresses',
  people: 'people',
  suppliers: 'suppliers',
  companies: 'companies',
};

/** Whether the viewer may import, and so undo, a file of this kind. A scanner's has none. */
export function mayImport(can: (permission: string) => boolean, kind: Kind | undefined): boolean {
  return can('risks:create') && can(`${RESOURCES[kind ?? 'risks']}:create`);
}
