import type { components } from '../../generated/api';

export type MediaModel = components['schemas']['Media'];
