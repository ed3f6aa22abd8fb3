export const SCANNER_NODES = { ScannerRun: '/v1/scanner-runs' } as const;
