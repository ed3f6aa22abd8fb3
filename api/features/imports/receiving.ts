import { openFeed, type Feed } from '../../feeds/read-feed';
import { readImportFile, readLayout } from '../../importers/read-file';
import { MAX_IMPORT_BYTES, UnreadableFile } from '../../importers/report';
import { KINDS } from '../../importers/sheets/kinds';
import type { SheetOptions } from '../../importers/sheets/layout';
import { SheetQuestion, type Sheet } from '../../importers/sheets/read-sheet';
import { storableLine } from '../../importers/storable';
import { can } from '../../platform/access/actor';
import { forbidden, invalid } from '../../platform/errors';
import type { InScope } from '../../platform/http/route';
import type { UploadedFile } from '../../platform/http/upload';
import { startFeedImport } from '../feeds/importing/service';
import { importList } from './lists/service';
import { requireImporter } from './permissions';
import type { ImportOptions, ScanImport, SheetLayout } from './schemas';
import { startRiskImport, startScanImport } from './service';

type Options = ImportOptions & { allowCidrs: readonly string[] };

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

/** Says so if the file is a feed, sent by or for the wrong party. */
async function refuseFeed(file: UploadedFile, mayLoadFeeds: boolean): Promise<void> {
  if (!(await openFeed(file.path, MAX_IMPORT_BYTES).catch(() => undefined))) return;
  throw mayLoadFeeds
    ? invalid(
        'company_uuid',
        'This file is a threat feed, which serves every company. Send it with no company.',
      )
    : forbidden("This file is a threat feed, which only the platform's administrators load.");
}

async function importSheet(
  inScope: InScope,
  file: UploadedFile,
  sheet: Sheet,
  options: Options,
): Promise<ScanImport> {
  if (options.resolve_missing)
    throw invalid(
      'resolve_missing',
      'A spreadsheet only adds and updates. Leave out resolve_missing.',
    );
  await inScope(({ actor }) => Promise.resolve(requireImporter(actor, sheet.kind)));
  return sheet.kind === 'risks'
    ? startRiskImport(inScope, file, sheet, options)
    : importList(inScope, file, sheet, options);
}

async function importAny(
  inScope: InScope,
  file: UploadedFile,
  options: Options,
): Promise<ScanImport> {
  const mayLoadFeeds = await inScope(({ actor }) =>
    Promise.resolve(actor.isStaff && can(actor, 'checks:update')),
  );
  const expectsFeed = mayLoadFeeds && !options.company_uuid && !options.kind;
  const feed = expectsFeed && (await openFeed(file.path));
  if (feed) return importFeed(inScope, file, feed, options);
  // A feed's CSV can pass for a list of domains.
  if (!expectsFeed && !options.kind) await refuseFeed(file, mayLoadFeeds);
  const content = await readImportFile(file.path, options).catch((error: unknown) => {
    const isNoFeed = expectsFeed && error instanceof UnreadableFile;
    throw isNoFeed ? new UnreadableFile(`${NO_FEED} Read as a scan: ${error.message}`) : error;
  });
  return 'kind' in content
    ? importSheet(inScope, file, content, options)
    : startScanImport(inScope, file, content, options);
}

function refuse(error: unknown): never {
  if (error instanceof SheetQuestion)
    throw invalid(
      'file',
      error.message,
      error.about === 'columns' ? 'COLUMNS_UNCLEAR' : 'DATE_AMBIGUOUS',
    );
  throw error instanceof UnreadableFile ? invalid('file', error.message, 'UNREADABLE_FILE') : error;
}

/** Tells what an upload is by its content, and starts the import of that kind. */
export function receiveImport(
  inScope: InScope,
  file: UploadedFile,
  options: Options,
): Promise<ScanImport> {
  return importAny(inScope, file, options).catch(refuse);
}

const EXAMPLES = 3;

/** What a person needs in order to say what each of a spreadsheet's columns holds. */
export async function describeLayout(
  file: UploadedFile,
  options: SheetOptions,
): Promise<SheetLayout> {
  const { grid, header, kind, fields, worksheets, question } = await readLayout(
    file.path,
    options,
  ).catch(refuse);
  const below = grid.top.filter(({ number }) => number > header.number);
  return {
    ...{
      kind: kind ?? null,
      worksheet: grid.worksheet,
      worksheets,
      header_row: header.number,
      question: question ?? null,
    },
    columns: header.cells.map((heading, at) => ({
      heading: storableLine(heading),
      field: fields[at] ?? null,
      examples: [...new Set(below.map(({ cells }) => storableLine(cells[at] ?? '', 60)))]
        .filter(Boolean)
        .slice(0, EXAMPLES),
    })),
    fields: Object.entries(kind ? KINDS[kind].fields : {}).map(
      ([field, { label, isRequired, isDate, isList }]) => ({
        ...{ field, label },
        ...{ is_required: isRequired ?? false, is_date: isDate ?? false, is_list: isList ?? false },
      }),
    ),
  };
}
