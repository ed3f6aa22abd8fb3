import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type ScannerModel = Rest['Scanner'];
export type ScannerRunModel = Rest['ScannerRun'];
export type ScannerSetupModel = Rest['ScannerSetup'];
export type ScannerTargetModel = Rest['ScannerTarget'];
export type ScanScopeModel = Rest['ScanScope'];
