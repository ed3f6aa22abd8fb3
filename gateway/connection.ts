import { createHash } from 'node:crypto';
import { BadInput } from './errors';
import type { components } from './generated/api';
import type { PageInfo } from './generated/resolvers';
import { upstreamFailure } from './upstream-errors';

export const DEFAULT_PAGE_SIZE = 20;
export const MAX_PAGE_SIZE = 1000;

interface PageArguments {
  first?: number | null;
  after?: string | null;
  page?: number | null;
}

interface Paging {
  limit: number;
  page?: number;
  cursor?: string;
  with_cursors: true;
}

interface RestPage<Row> {
  data: Row[];
  meta: components['schemas']['ListMeta'];
}

interface Connection<Row> {
  edges: { cursor: string; node: Row }[];
  nodes: Row[];
  pageInfo: PageInfo;
  totalCount: number;
  unlistedCount: number;
}

function readPaging({ first, after, page }: PageArguments, signature: string): Paging {
  const limit = first ?? DEFAULT_PAGE_SIZE;
  if (limit < 0 || limit > MAX_PAGE_SIZE) {
    throw new BadInput('first', `"first" must be from 0 to ${MAX_PAGE_SIZE}.`);
  }
  if (after && !after.startsWith(signature)) {
    throw new BadInput('after', 'This cursor belongs to another list, filter or sort order.');
  }
  return {
    limit: Math.max(1, limit),
    page: page ?? undefined,
    cursor: after?.slice(signature.length) || undefined,
    with_cursors: true,
  };
}

/**
 * One of the API's lists as a connection. Its cursors carry a hash of `query`, the filter and
 * sort, so that one from another list is refused instead of giving a wrong page.
 */
export async function connection<const Query extends object, Row>(
  args: PageArguments,
  query: Query,
  fetchPage: (query: Query & Paging) => Promise<RestPage<Row> | null>,
): Promise<Connection<Row> | null> {
  const signature = createHash('sha256')
    .update(JSON.stringify(query))
    .digest('base64url')
    .slice(0, 8);
  const page = await fetchPage({ ...query, ...readPaging(args, signature) });
  if (!page) return null;
  const { meta } = page;
  if (!Array.isArray(page.data) || typeof meta?.total !== 'number')
    throw upstreamFailure('UPSTREAM_MALFORMED');
  const nodes = args.first === 0 ? [] : page.data;
  const edges = nodes.map((node, index) => ({
    node,
    cursor: signature + (meta.cursors?.[index] ?? ''),
  }));
  return {
    edges,
    nodes,
    totalCount: meta.total,
    unlistedCount: meta.unlisted ?? 0,
    pageInfo: {
      hasNextPage: meta.next_cursor !== null || nodes.length < page.data.length,
      hasPreviousPage: Boolean(args.after) || meta.current_page > 1,
      startCursor: edges[0]?.cursor ?? null,
      endCursor: edges.at(-1)?.cursor ?? null,
      currentPage: meta.current_page,
      lastPage: meta.last_page,
    },
  };
}
