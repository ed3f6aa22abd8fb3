import type { Download, FetchOptions, Pull } from '../../../feeds/adapters/adapter';
import { download } from '../../../feeds/adapters/downloading';
import type { FeedFormat, FeedKey } from '../../../feeds/feed-format';
import { readAs } from '../../../feeds/read-feed';
import { UnreadableFile } from '../../../importers/report';
import { SYSTEM } from '../../../platform/access/actor';
import type { JobContext } from '../../../platform/jobs';
import type { RequestNote } from '../../../sources/request-notes';
import { logRequests } from '../../sources/requests';
import { loadBatch, setState } from '../state';
import { Reading, requireWhole } from '../storing/batches';
import { noChanges, sumOf } from '../storing/changes';
import { isListedWhole } from './pruning';

const EMPTY_LIST = /^\[\s*\]\s*$/;

/** Gives an adapter its way out and its way into the database. */
export class Pulling implements Pull {
  readonly key: string | undefined;
  changes = noChanges();
  /** The keys of all the entries so far, while they may still add up to the feed's whole list. */
  listed: Set<string> | undefined;

  constructor(
    private readonly context: JobContext,
    private readonly feed: FeedKey,
    readonly bookmark: unknown,
    private readonly run: { saveTo: string; requireWanted(): Promise<void> },
  ) {
    this.key = context.settings.sources[feed].key;
    this.listed = isListedWhole(feed) ? new Set() : undefined;
  }

  async fetch(path: string, options?: FetchOptions): Promise<Download | undefined> {
    const { outbound, settings, signal, transact } = this.context;
    await this.run.requireWanted();
    const notes: RequestNote[] = [];
    const onRequest = (note: RequestNote): void => void notes.push(note);
    const access = { outbound: outbound.within({ signal }), settings, onRequest };
    try {
      return await download(access, this.feed, path, { ...options, saveTo: this.run.saveTo });
    } finally {
      await transact(SYSTEM, (scope) => logRequests(scope, null, notes));
    }
  }

  async load({ file }: Download, format: FeedFormat): ReturnType<Pull['load']> {
    if (!format.recognises(file.head) && !EMPTY_LIST.test(file.head))
      throw new UnreadableFile('It is not in the form that this feed has.');
    const feed = readAs(file, format);
    await requireWhole(feed);
    const reading = new Reading();
    const before = this.changes.created;
    for await (const batch of reading.batchesOf(feed)) {
      this.context.signal.throwIfAborted();
      const changes = await this.context.transact(SYSTEM, (scope) =>
        loadBatch(scope, this.feed, batch),
      );
      this.changes = sumOf(this.changes, changes);
    }
    const { records, rejected, rejectedRows } = reading;
    if (rejected > 0)
      this.context.log.warn(
        { feed: this.feed, rejected, first: rejectedRows[0] },
        'A feed has unreadable records',
      );
    if (rejected > 0 || records === 0) this.listed = undefined;
    for (const key of reading.keys) this.listed?.add(key);
    return { records, created: this.changes.created - before };
  }

  remember(bookmark: object): Promise<void> {
    return this.context.transact(SYSTEM, (scope) => setState(scope, this.feed, { bookmark }));
  }
}
