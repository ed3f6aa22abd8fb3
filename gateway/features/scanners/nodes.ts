export const SCANNER_NODES = {} as const;
