export const BRAND_NODES = {
  Brand: '/v1/profiles/brands',
  BrandImage: '/v1/profiles/imageries',
  LogoMatch: '/v1/logo-matches',
  LookAlike: '/v1/look-alikes',
} as const;
