import { graphql } from 'react-relay';
import type { row_assets$data } from '../../../__generated__/row_assets.graphql';
import type { Column } from '../../../ui/table/DataTable';
import type { SortKey } from './filter';

export const assetRows = graphql`
  fragment row_assets on AssetConnection @argumentDefinitions(withRecords: { type: "Boolean!" }) {
    __id
    totalCount
    pageInfo {
      currentPage
      lastPage
    }
    nodes {
      id
      uuid
      type
      label
      value
      unicode
      standing
      standingReason
      review
      isSeed
      isPrimary
      isDeclared
      isImported
      isMonitored
      isOverLimit
      isAuthorised
      port
      protocol
      service
      fingerprint
      provider
      ratingIndex
      rating
      ratingBand
      severity
      riskCount
      unfinishedCheckCount
      firstSeenAt
      lastSeenAt
      tags {
        id
        name
      }
      host {
        uuid
        label
        riskCount
        host {
          uuid
          label
          riskCount
        }
      }
      via {
        evidence
        relation
        from {
          label
        }
      }
      records @include(if: $withRecords) {
        type
        value
      }
      facts {
        registration {
          registrar
          expiresAt
        }
        location {
          country
          city
        }
        page {
          status
          title
          redirectsTo
        }
        software {
          category
        }
        bucket {
          provider
          isPrivate
        }
        repository {
          description
          language
          isArchived
          pushedAt
        }
        account {
          platform
          handle
        }
      }
    }
  }
`;

export type AssetRow = row_assets$data['nodes'][number];
export type AssetColumn = Column<AssetRow, SortKey>;
