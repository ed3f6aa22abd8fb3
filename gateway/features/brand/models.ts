import type { components } from '../../generated/api';

export type BrandModel = components['schemas']['Brand'];
export type BrandImageModel = components['schemas']['BrandImage'];
export type BrandWatchModel = components['schemas']['BrandWatch'];
export type LogoMatchModel = components['schemas']['LogoMatch'];
export type LookAlikeModel = components['schemas']['LookAlike'];
