import { ApiError } from '../../platform/errors';
import type { ScanImport } from './schemas';

export function alreadyWorkedOn(): ApiError {
  return new ApiError(
    409,
    'IMPORT_WORKED_ON',
    'Someone has worked on what this import added or changed, so undoing it would lose their work.',
  );
}

export function cannotUndo({ status, dry_run: isDryRun, error }: ScanImport): ApiError {
  const reasons: [boolean, string][] = [
    [isDryRun, 'A preview changes nothing, so there is nothing to undo.'],
    [error !== null, 'This import failed, and takes back its own changes.'],
    [status === 'undoing' || status === 'undone', 'This import has been undone already.'],
    [status === 'queued', 'This import is still being stored. Try again in a moment.'],
  ];
  const reason = reasons.find(([applies]) => applies)?.[1];
  return new ApiError(409, 'CONFLICT', reason ?? 'This import can no longer be undone.');
}
