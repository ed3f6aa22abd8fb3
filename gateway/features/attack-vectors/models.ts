import type { components } from '../../generated/api';

export type AttackStepModel = components['schemas']['AttackStep'];
export type AttackVectorModel = components['schemas']['AttackVector'];
