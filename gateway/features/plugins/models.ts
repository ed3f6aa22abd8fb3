import type { components } from '../../generated/api';

export type PluginModel = components['schemas']['Plugin'];
export type PluginStatisticsModel = components['schemas']['Plugin'];
export type PluginLogModel = components['schemas']['PluginLog'];
