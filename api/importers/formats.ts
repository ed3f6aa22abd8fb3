import { nmap } from './nmap';
import { nuclei } from './nuclei';
import type { ScanFormat } from './scan-format';
import { tsunami } from './tsunami';

/** The first one that recognises a file reads it. */
export const FORMATS: ScanFormat[] = [nmap, nuclei, tsunami];
