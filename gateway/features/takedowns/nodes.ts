export const TAKEDOWN_NODES = { Media: '/v1/media' } as const;
