import type { components } from '../../generated/api';

export type LiveSearchModel = components['schemas']['LiveSearch'];
