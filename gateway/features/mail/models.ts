import type { components } from '../../generated/api';

export type MailModel = components['schemas']['Mail'];
