import type { components } from '../../generated/api';

export type ScanModel = components['schemas']['Scan'];
export type ScanningModel = components['schemas']['Scanning'];
