import type { FEED_SETTINGS } from '../../platform/source-settings';
import type { SourceDescription } from '../sources/description';

export const FEED_SOURCES: Record<keyof typeof FEED_SETTINGS, SourceDescription> = {};
