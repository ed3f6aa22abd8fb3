import type { FeedEntry } from '../../../feeds/entries';
import type { Feed } from '../../../feeds/read-feed';
import { UnreadableFile, type RejectedRow } from '../../../importers/report';
import { keyOf } from './rows';

const ENTRIES_A_BATCH = 500;
/** One CVE can have thousands of ranges, and each is a row to write. */
const ROWS_A_BATCH = 3000;
const LISTED_REJECTIONS = 100;

/** What reading a feed has met so far. */
export class Reading {
  records = 0;
  rejected = 0;
  /** Entries that an earlier record had given already. The first stands. */
  repeated = 0;
  readonly rejectedRows: RejectedRow[] = [];
  readonly keys = new Set<string>();

  /** The feed's entries, in batches that each make one short transaction. */
  async *batchesOf(feed: Feed): AsyncGenerator<FeedEntry[]> {
    let batch: FeedEntry[] = [];
    let rows = 0;
    for await (const row of feed.rows) {
      this.records += 1;
      if ('reason' in row) this.reject(row);
      if ('reason' in row || !row.entry) continue;
      const key = keyOf(row.entry, feed.key);
      if (this.keys.has(key)) {
        this.repeated += 1;
        continue;
      }
      this.keys.add(key);
      batch.push(row.entry);
      rows += row.entry.type === 'cve' ? row.entry.ranges.length + 1 : 1;
      if (batch.length < ENTRIES_A_BATCH && rows < ROWS_A_BATCH) continue;
      yield batch;
      [batch, rows] = [[], 0];
    }
    const [first] = this.rejectedRows;
    if (first && this.rejected === this.records)
      throw new UnreadableFile(`No record could be read. Row ${first.row}: ${first.reason}`);
    if (batch.length > 0) yield batch;
  }

  private reject(row: RejectedRow): void {
    this.rejected += 1;
    if (this.rejectedRows.length < LISTED_REJECTIONS) this.rejectedRows.push(row);
  }
}

/** Throws `UnreadableFile` unless the feed can be read to its end. */
export async function requireWhole(feed: Feed): Promise<void> {
  const batches = new Reading().batchesOf(feed);
  while (!(await batches.next()).done);
}
