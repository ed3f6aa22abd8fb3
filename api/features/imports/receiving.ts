import { openFeed, type Feed } from '../../feeds/read-feed';
import { readScanFile } from '../../importers/read-scan-file';
import { MAX_IMPORT_BYTES, UnreadableFile } from '../../importers/report';
import { can } from '../../platform/access/actor';
import { forbidden, invalid } from '../../platform/errors';
import type { InScope } from '../../platform/http/route';
import type { UploadedFile } from '../../platform/http/upload';
import { startFeedImport } from '../feeds/importing/service';
import type { ImportOptions, ScanImport } from './schemas';
import { startImport } from './service';

const NO_FEED = 'The file is no threat feed as one is published: check its columns or keys.';

function importFeed(
  inScope: InScope,
  file: UploadedFile,
  feed: Feed,
  options: ImportOptions,
): Promise<ScanImport> {
  if (options.resolve_missing)
    throw invalid('resolve_missing', 'A file only adds to a feed. Leave out resolve_missing.');
  return startFeedImport(inScope, file.name, feed, options.dry_run ?? false);
}

/** For a file that is no scan: says so if it is a feed, sent by or for the wrong party. */
async function refuseFeed(file: UploadedFile, mayLoadFeeds: boolean): Promise<void> {
  if (!(await openFeed(file.path, MAX_IMPORT_BYTES).catch(() => undefined))) return;
  throw mayLoadFeeds
    ? invalid(
        'company_uuid',
        'This file is a threat feed, which serves every company. Send it with no company.',
      )
    : forbidden("This file is a threat feed, which only the platform's administrators load.");
}

async function importAny(
  inScope: InScope,
  file: UploadedFile,
  options: ImportOptions,
): Promise<ScanImport> {
  const mayLoadFeeds = await inScope(({ actor }) =>
    Promise.resolve(actor.isStaff && can(actor, 'checks:update')),
  );
  const expectsFeed = mayLoadFeeds && !options.company_uuid;
  const feed = expectsFeed && (await openFeed(file.path));
  if (feed) return importFeed(inScope, file, feed, options);
  const report = await readScanFile(file.path).catch(async (error: unknown) => {
    if (!(error instanceof UnreadableFile)) throw error;
    if (expectsFeed) throw new UnreadableFile(`${NO_FEED} Read as a scan: ${error.message}`);
    await refuseFeed(file, mayLoadFeeds);
    throw error;
  });
  return startImport(inScope, file, report, options);
}

/** Tells what an upload is by its content, and starts the import of that kind. */
export async function receiveImport(
  inScope: InScope,
  file: UploadedFile,
  options: ImportOptions,
): Promise<ScanImport> {
  try {
    return await importAny(inScope, file, options);
  } catch (error) {
    throw error instanceof UnreadableFile
      ? invalid('file', error.message, 'UNREADABLE_FILE')
      : error;
  }
}
