import type { components } from '../../generated/api';

export type NotificationModel = components['schemas']['Notification'];
