import type { components } from '../../generated/api';

export type SettingModel = components['schemas']['Setting'];
export type NumberSettingModel = SettingModel;
export type SwitchSettingModel = SettingModel;
