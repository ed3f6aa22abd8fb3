import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { AssetLinks_asset$key } from '../../../__generated__/AssetLinks_asset.graphql';
import { Panel } from '../../../ui/Panel';
import { DataTable } from '../../../ui/table/DataTable';
import { Pagination } from '../../../ui/table/Pagination';
import { PAGE_SIZES } from '../../../ui/table/view';
import { AssetLink, StandingBadge } from '../labels';
import { RELATION_LABELS } from '../relations';

const fragment = graphql`
  fragment AssetLinks_asset on Asset
  @argumentDefinitions(first: { type: "Int" }, page: { type: "Int" }) {
    links(first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        uuid
        relation
        evidence
        to {
          uuid
          type
          label
          value
          standing
        }
      }
    }
    children(first: 100) {
      nodes {
        uuid
        type
        label
        value
        standing
        isImported
        via {
          uuid
        }
      }
    }
  }
`;

/** What checks found from the asset, and the ports that only an import put on it. */
export function AssetLinks({ asset }: { asset: AssetLinks_asset$key }): ReactNode {
  const { links, children } = useFragment(fragment, asset);
  if (!links) return null;
  const found = links.nodes.flatMap(({ uuid, to, relation, evidence }) =>
    to ? [{ id: uuid, to, how: RELATION_LABELS[relation], evidence }] : [],
  );
  const unlinked = (children?.nodes ?? [])
    .filter(({ via }) => !via && links.pageInfo.currentPage === links.pageInfo.lastPage)
    .map((to) => ({
      id: to.uuid,
      to,
      how: to.isImported ? 'An import' : 'Added by hand',
      evidence: undefined,
    }));
  const rows = [...found, ...unlinked];
  if (rows.length === 0) return null;
  return (
    <Panel title="What hangs from it" flush>
      <DataTable
        label="What hangs from it"
        rows={rows}
        columns={[
          { header: 'Asset', cell: ({ to }) => <AssetLink asset={to} /> },
          {
            header: 'Found by',
            width: '36',
            cell: ({ how, evidence }) => <span title={evidence}>{how}</span>,
          },
          {
            header: 'Standing',
            width: '36',
            cell: ({ to }) => <StandingBadge standing={to.standing} />,
          },
        ]}
      />
      {links.totalCount > Math.min(...PAGE_SIZES) && (
        <Pagination totalCount={links.totalCount} pageInfo={links.pageInfo} />
      )}
    </Panel>
  );
}
