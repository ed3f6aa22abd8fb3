import { join } from 'node:path';
import type { Settings } from '../settings/settings';
import { diskStorage } from './disk';
import { s3Storage } from './s3';
import type { Storage } from './storage';

/** The bucket where one is set, and otherwise `DATA_DIR/media`. Nothing is contacted until it is used. */
export function openStorage(settings: Settings): Storage {
  return settings.s3
    ? s3Storage(settings.s3, settings.extraRoots)
    : diskStorage(join(settings.dataDir, 'media'));
}
