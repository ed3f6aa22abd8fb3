export const CHECK_NODES = {} as const;
