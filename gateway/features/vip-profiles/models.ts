import type { components } from '../../generated/api';

export type VipGeolocationRiskModel = components['schemas']['VipGeolocationRisk'];
export type VipMessageModel = components['schemas']['VipMessage'];
export type VipProfileModel = components['schemas']['VipProfile'];
export type VipSettingModel = components['schemas']['VipSetting'];
