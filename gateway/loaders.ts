import DataLoader from 'dataloader';
import type { paths } from './generated/api';
import type { PathOf, QueryOf, ResultOf, Upstream } from './upstream';
import { upstreamFailure } from './upstream-errors';

type Get<Path extends keyof paths> = paths[Path]['get'];
type RowOf<Path extends keyof paths> =
  ResultOf<Get<Path>> extends { data: (infer Row extends { uuid: string })[] } ? Row : never;

type DataOf<Path extends keyof paths> =
  ResultOf<Get<Path>> extends { data: infer Data } ? Data : never;

/** Lists that take `uuids`. */
type ListPath = {
  [Path in PathOf<'get'>]: 'uuids' extends keyof NonNullable<QueryOf<Get<Path>>> ? Path : never;
}[PathOf<'get'>];

export type BatchPath = Extract<keyof paths, `/v1/batches/${string}`>;
export type BatchQuery<Path extends BatchPath> = Omit<NonNullable<QueryOf<Get<Path>>>, 'parents'>;
export type BatchResult<Path extends BatchPath> =
  RowOf<Path> extends { result: infer Result } ? Result : never;

const MAX_BATCH = 1000;

/** One request's DataLoaders: what is asked for in the same tick goes upstream in one call. */
export class Loaders {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- the key's path fixes each row type
  private readonly loaders = new Map<string, DataLoader<string, any>>();

  constructor(private readonly api: Upstream) {}

  /** A row by its uuid. Null when there is no uuid, or no such row for this caller. */
  byUuid<Path extends ListPath>(
    path: Path,
    uuid: string | null | undefined,
  ): Promise<RowOf<Path> | null> {
    return uuid ? this.loader<RowOf<Path>>(path, 'uuids', {}).load(uuid) : Promise.resolve(null);
  }

  /** What belongs to one parent. Null when the caller may not see that parent's data. */
  async forParent<Path extends BatchPath>(
    path: Path,
    parentUuid: string,
    query: BatchQuery<Path>,
  ): Promise<BatchResult<Path> | null> {
    const row = await this.loader<{ uuid: string; result: BatchResult<Path> }>(
      path,
      'parents',
      query,
    ).load(parentUuid);
    return row?.result ?? null;
  }

  /** A reply that takes no arguments, asked for once however many fields read it. */
  whole<Path extends PathOf<'get'>>(path: Path): Promise<DataOf<Path>> {
    const loader =
      this.loaders.get(path) ??
      new DataLoader(async () => [(await this.api.send<{ data: unknown }>('GET', path, {})).data]);
    this.loaders.set(path, loader);
    return loader.load(path);
  }

  /** After a write, nothing that was loaded before it can be trusted. */
  clear(): void {
    this.loaders.clear();
  }

  private loader<Row extends { uuid: string }>(
    path: string,
    keyField: string,
    query: object,
  ): DataLoader<string, Row | null> {
    const cacheKey = path + JSON.stringify(query);
    const known = this.loaders.get(cacheKey);
    if (known) return known;
    const loader = new DataLoader<string, Row | null>(
      async (uuids) => {
        const { data } = await this.api.send<{ data: Row[] }>('GET', path, {
          query: { ...query, [keyField]: uuids },
        });
        if (!Array.isArray(data)) throw upstreamFailure('UPSTREAM_MALFORMED');
        const rows = new Map(data.map((row) => [row.uuid, row]));
        return uuids.map((uuid) => rows.get(uuid) ?? null);
      },
      { maxBatchSize: MAX_BATCH },
    );
    this.loaders.set(cacheKey, loader);
    return loader;
  }
}
