import { Stack } from '@chakra-ui/react';
import { Suspense, type ReactNode } from 'react';
import { useLazyLoadQuery } from 'react-relay';
import type { useImportQuery } from '../../__generated__/useImportQuery.graphql';
import { Modal } from '../../ui/dialogs';
import { countOf } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { RowsSkeleton } from '../../ui/states';
import { ImportSummary } from './ImportSummary';
import { importQuery } from './use-import';

function Details({ uuid }: { uuid: string }): ReactNode {
  const result = useLazyLoadQuery<useImportQuery>(
    importQuery,
    { uuid },
    { fetchPolicy: 'network-only' },
  ).import;
  if (!result) return <Notice tone="warning" title="This import no longer exists" />;
  const kept =
    result.keptCount > 0 && ` ${countOf(result.keptCount, 'risk')} had changed again, and stayed.`;
  return (
    <Stack gap="4">
      {result.error && (
        <Notice tone="warning" title="This import failed">
          {result.error}
          {kept}
        </Notice>
      )}
      {result.status === 'UNDONE' && (
        <Notice tone="info" title="This import was undone">
          The counts are of what it had done.
          {kept}
        </Notice>
      )}
      <ImportSummary result={result} />
    </Stack>
  );
}

export function ImportDetails({ uuid, onClose }: { uuid: string; onClose: () => void }): ReactNode {
  return (
    <Modal size="xl" title="Import" onClose={onClose}>
      <Suspense fallback={<RowsSkeleton />}>
        <Details uuid={uuid} />
      </Suspense>
    </Modal>
  );
}
