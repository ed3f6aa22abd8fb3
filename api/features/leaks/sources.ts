import type { LEAK_SETTINGS } from '../../platform/source-settings';
import type { SourceDescription } from '../sources/description';

export const LEAK_SOURCES: Record<keyof typeof LEAK_SETTINGS, SourceDescription> = {};
