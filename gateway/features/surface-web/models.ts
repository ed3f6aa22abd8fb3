import type { components } from '../../generated/api';

export type MentionModel = components['schemas']['Mention'];
export type NewsFeedModel = components['schemas']['NewsFeed'];
