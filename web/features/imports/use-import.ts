import { useCallback, useEffect, useRef, useState } from 'react';
import { fetchQuery, graphql, useRelayEnvironment } from 'react-relay';
import type { IEnvironment } from 'relay-runtime';
import type { useImportQuery } from '../../__generated__/useImportQuery.graphql';
import { uploadFile } from '../../app/files';
import { RequestError } from '../../app/http';

const MAX_BYTES = 200 * 1024 * 1024;
const POLL_MS = 400;

export const importQuery = graphql`
  query useImportQuery($uuid: UUID!) {
    import(uuid: $uuid) {
      uuid
      fileName
      format
      kind
      dateOrder
      canResolve
      warningCount
      keptCount
      status
      isDryRun
      progress
      recordCount
      hostCount
      portCount
      createdCount
      updatedCount
      reopenedCount
      unchangedCount
      resolvedCount
      rejectedCount
      error
      rejectedRows {
        row
        reason
      }
      warningRows {
        row
        reason
      }
      columns {
        heading
        label
      }
      preview {
        name
        severity
        assetName
        outcome
      }
    }
  }
`;

export type ScanImport = NonNullable<useImportQuery['response']['import']>;

export type ImportState =
  | { step: 'choosing'; error?: string }
  /** A spreadsheet can be read once the person has answered. */
  | { step: 'asking'; about: 'columns' | 'dates'; question: string }
  /** `fraction` is null while the server reads the file, which reports no progress. */
  | { step: 'working'; label: string; fraction: number | null; isBeyondRecall?: boolean }
  | { step: 'previewed' | 'imported'; result: ScanImport };

/** What a person has said about a spreadsheet, as the upload's fields. */
export type SheetChoices = Partial<
  Record<'kind' | 'worksheet' | 'header_row' | 'columns' | 'date_order', string>
>;

const QUESTIONS: Partial<Record<string, 'columns' | 'dates'>> = {
  COLUMNS_UNCLEAR: 'columns',
  DATE_AMBIGUOUS: 'dates',
};

export interface ImportRequest {
  file: File;
  isDryRun: boolean;
  resolveMissing: boolean;
  sheet?: SheetChoices;
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

/** The import goes on whether or not one question about it gets through. */
async function fetchImport(
  environment: IEnvironment,
  uuid: string,
  retries = 25,
): Promise<ScanImport | null | undefined> {
  try {
    return (await fetchQuery<useImportQuery>(environment, importQuery, { uuid }).toPromise())
      ?.import;
  } catch (error) {
    if (retries === 0 || !(error instanceof RequestError && error.code === 'OFFLINE')) throw error;
    await pause();
    return fetchImport(environment, uuid, retries - 1);
  }
}

/** Sends a file and follows its import. A feed has no company. A new request, or unmounting, abandons the last. */
export function useImport(
  companyUuid: string | null,
): [state: ImportState, send: (request: ImportRequest) => Promise<void>] {
  const environment = useRelayEnvironment();
  const [state, setState] = useState<ImportState>({ step: 'choosing' });
  const current = useRef<AbortController>(null);
  useEffect(() => () => current.current?.abort(), []);

  const send = useCallback(
    async ({ file, isDryRun, resolveMissing, sheet }: ImportRequest) => {
      current.current?.abort();
      const { signal } = (current.current = new AbortController());
      const show = (next: ImportState): void => void (signal.aborted || setState(next));
      const onProgress = (fraction: number): void =>
        show(
          fraction < 1
            ? { step: 'working', label: 'Uploading', fraction }
            : { step: 'working', label: 'Reading', fraction: null, isBeyondRecall: !isDryRun },
        );
      try {
        if (file.size > MAX_BYTES) throw new Error('The file is larger than the limit of 200 MB.');
        onProgress(0);
        const fields = {
          ...sheet,
          company_uuid: companyUuid ?? '',
          dry_run: String(isDryRun),
          resolve_missing: String(resolveMissing),
        };
        const { uuid } = await uploadFile<{ uuid: string }>('/v1/imports', file, fields, {
          onProgress,
          signal,
        });
        while (!signal.aborted) {
          const result = await fetchImport(environment, uuid);
          if (!result || result.status === 'FAILED')
            throw new Error(result?.error ?? 'The import was lost.');
          if (result.status.startsWith('UNDO')) throw new Error('Someone undid the import.');
          if (result.status === 'COMPLETE')
            return show({ step: isDryRun ? 'previewed' : 'imported', result });
          show({
            step: 'working',
            label: 'Importing',
            fraction: result.progress,
            isBeyondRecall: true,
          });
          await pause();
        }
      } catch (error) {
        const about = error instanceof RequestError && QUESTIONS[error.code];
        if (about) return show({ step: 'asking', about, question: error.message });
        show({
          step: 'choosing',
          error: `${file.name}: ${error instanceof Error ? error.message : String(error)}`,
        });
      }
    },
    [companyUuid, environment],
  );
  return [state, send];
}
