import type { components } from '../../generated/api';

export type DemoOverviewModel = components['schemas']['DemoOverview'];
export type DemoAccountModel = components['schemas']['DemoAccount'];
export type DemoUploadModel = components['schemas']['DemoUpload'];
export type DemoTaskModel = components['schemas']['DemoTask'];
