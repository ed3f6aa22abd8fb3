import { Button } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  DocumentHistory_versions$data,
  DocumentHistory_versions$key,
} from '../../__generated__/DocumentHistory_versions.graphql';
import { Modal } from '../../ui/dialogs';
import { formatDateTime } from '../../ui/format';
import { DocumentText } from '../../ui/markdown/DocumentText';
import { Panel } from '../../ui/Panel';
import { CellButton } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { PublicationBadge } from './labels';

type Version = DocumentHistory_versions$data['nodes'][number];

interface DocumentHistoryProps {
  versions: DocumentHistory_versions$key;
  onRestore?: (version: Version) => void;
}

export function DocumentHistory({ versions, onRestore }: DocumentHistoryProps): ReactNode {
  const { nodes, totalCount, pageInfo } = useFragment(
    graphql`
      fragment DocumentHistory_versions on AppDocumentVersionConnection {
        totalCount
        pageInfo {
          currentPage
          lastPage
        }
        nodes {
          id
          name
          version
          status
          content
          isMarkdown
          authorName
          savedAt
        }
      }
    `,
    versions,
  );
  const [read, setRead] = useState<Version>();
  const close = (): void => setRead(undefined);
  const restore = onRestore && read && (
    <Button
      size="sm"
      colorPalette="brand"
      onClick={() => {
        onRestore(read);
        close();
      }}
    >
      Replace the editor’s text with this
    </Button>
  );
  return (
    <Panel title="History" flush>
      <DataTable
        label="Versions"
        rows={nodes}
        onOpen={setRead}
        columns={[
          {
            header: 'Version',
            width: '32',
            cell: (row) => (
              <CellButton onClick={() => setRead(row)}>Version {row.version}</CellButton>
            ),
          },
          { header: 'Name', cell: (row) => row.name },
          {
            header: 'Status',
            width: '32',
            cell: (row) => <PublicationBadge status={row.status} />,
          },
          { header: 'Saved by', width: '44', cell: (row) => row.authorName },
          { header: 'Saved', width: '48', cell: (row) => formatDateTime(row.savedAt) },
        ]}
      />
      <Pagination totalCount={totalCount} pageInfo={pageInfo} />
      {read && (
        <Modal
          title={`${read.name}, version ${read.version}`}
          size="lg"
          footer={restore}
          onClose={close}
        >
          <DocumentText document={read} />
        </Modal>
      )}
    </Panel>
  );
}
