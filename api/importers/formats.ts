import { amass, amassText } from './amass';
import { bbot } from './bbot';
import { dnstwist, dnstwistCsv } from './dnstwist';
import { hostList } from './host-list';
import { httpx } from './httpx';
import { nessus } from './nessus';
import { nessusCsv } from './nessus-csv';
import { nmap } from './nmap';
import { nuclei } from './nuclei';
import { openvas, openvasCsv } from './openvas';
import type { ScanFormat, TableFormat } from './scan-format';
import { subfinder } from './subfinder';
import { testssl, testsslCsv } from './testssl';
import { tsunami } from './tsunami';
import { zapJson, zapXml } from './zap';
import { zone } from './zone';

/** The first one that recognises a file reads it. BBOT's events may quote any of those after it. */
export const FORMATS: ScanFormat[] = [
  nmap,
  nessus,
  openvas,
  zapXml,
  zapJson,
  bbot,
  nuclei,
  tsunami,
  testssl,
  httpx,
  subfinder,
  amass,
  amassText,
  dnstwist,
  zone,
  hostList,
];

export const TABLE_FORMATS: TableFormat[] = [nessusCsv, openvasCsv, testsslCsv, dnstwistCsv];
