export const BRAND_NODES = {} as const;
