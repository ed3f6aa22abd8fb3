import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { useRunsCancelMutation } from '../../__generated__/useRunsCancelMutation.graphql';
import type {
  ScannerKind,
  useRunsStartMutation,
} from '../../__generated__/useRunsStartMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { announce } from '../../ui/outcome';

interface Runs {
  /** Without assets, all of the company's targets are scanned. */
  start: (scanner: ScannerKind, assetIds?: string[]) => void;
  cancel: (id: string) => void;
  isBusy: boolean;
}

export function useRuns(): Runs {
  const { company } = useWorkspace();
  const { revalidate } = useRevalidator();
  const [start, isStarting] = useMutation<useRunsStartMutation>(graphql`
    mutation useRunsStartMutation($input: ScannerRunStartInput!) {
      scannerRunStart(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const [cancel, isCancelling] = useMutation<useRunsCancelMutation>(graphql`
    mutation useRunsCancelMutation($input: ScannerRunCancelInput!) {
      scannerRunCancel(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const onSuccess = (): void => void revalidate();
  return {
    start: (scanner, assetIds) =>
      void start({
        variables: { input: { scanner, assetIds, companyId: company?.id } },
        ...announce({
          success: 'A new scan is running.',
          failure: 'Could not start the scan',
          onSuccess,
        }),
      }),
    cancel: (id) =>
      void cancel({
        variables: { input: { id } },
        ...announce({ failure: 'Could not cancel the scan', onSuccess }),
      }),
    isBusy: isStarting || isCancelling,
  };
}
