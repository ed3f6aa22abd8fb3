import type { SourceDescription } from '../../features/sources/description';
import type { TextFile } from '../../platform/text-files/text-file';
import type { FeedFormat } from '../feed-format';

export interface FetchOptions {
  headers?: Record<string, string>;
  /** Makes it a POST. */
  json?: object;
  /** The statuses by which this service says that it has nothing to send. */
  nothing?: number[];
  /** The statuses by which it says "too many requests", besides 429. */
  throttled?: number[];
}

/** A reply on disk. It lasts until the next request. */
export interface Download {
  file: TextFile;
  etag: string | undefined;
}

/** One refresh, as an adapter sees it. Every failure is an `OutboundFailure`. */
export interface Pull {
  key: string | undefined;
  /** What an earlier refresh last passed to `remember`. */
  bookmark: unknown;
  /** A request under the feed's address, paced and logged. Undefined for a status in `nothing`. */
  fetch(path: string, options?: FetchOptions): Promise<Download | undefined>;
  /** Reads a download to its end and, only if it is whole, stores its entries. */
  load(download: Download, format: FeedFormat): Promise<{ records: number; created: number }>;
  remember(bookmark: object): Promise<void>;
}

/** How one feed is kept up to date. To add one, write one of these and list it in `adapters.ts`. */
export interface FeedAdapter extends SourceDescription {
  /** The credit that its terms ask for, shown wherever its entries are. */
  attribution: { text: string; url: string };
  everyMinutes: number;
  /** How soon after a refresh the service allows another. */
  restMinutes?: number;
  /** One unless given. */
  perSecond?(hasKey: boolean): number;
  needsKey?: boolean;
  pull(pull: Pull): Promise<void>;
}

export const SENDS_NOTHING = 'Nothing about any company. The whole list is downloaded.';
