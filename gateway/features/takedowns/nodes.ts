export const TAKEDOWN_NODES = {} as const;
