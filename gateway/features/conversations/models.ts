import type { components } from '../../generated/api';

export type ConversationModel = components['schemas']['Conversation'];
