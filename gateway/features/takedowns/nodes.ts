export const TAKEDOWN_NODES = { Media: '/v1/media', Takedown: '/v1/takedowns' } as const;
