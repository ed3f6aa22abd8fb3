import { toastError } from '../ui/toasts';
import { checkConnection, isOffline } from '../ui/connection';
import { holdUnsavedWork } from '../ui/unsaved';
import { offline, RequestError, writeHeaders } from './http';

// Files are the one thing that travels over /v1 instead of GraphQL.

interface Reply<Data> {
  data?: Data;
  code?: string;
  message?: string;
  fields?: Record<string, string[]>;
}

function refusalOf(reply: Reply<unknown> | null): RequestError {
  return reply?.code && reply.message
    ? new RequestError(reply.code, reply.message, reply.fields)
    : offline();
}

interface UploadOptions {
  /** The name of the file's part: `file` unless given. */
  part?: string;
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
}

/** Through XMLHttpRequest, as fetch cannot report an upload's progress. */
export async function uploadFile<Data>(
  path: string,
  file: File,
  fields: Record<string, string>,
  options: UploadOptions = {},
): Promise<Data> {
  if (isOffline()) throw offline();
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  form.set(options.part ?? 'file', file);
  const headers = await writeHeaders();
  return new Promise<Data>((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', path);
    request.responseType = 'json';
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => options.onProgress?.(loaded / total);
    request.onloadend = () => {
      const reply: Reply<Data> | null = request.response;
      if (!reply && !options.signal?.aborted) void checkConnection();
      if (reply?.data) resolve(reply.data);
      else if (request.status === 413 && !reply)
        reject(new Error('A proxy refused the file as too large.'));
      else reject(refusalOf(reply));
    };
    options.signal?.addEventListener('abort', () => request.abort());
    request.send(form);
  }).finally(holdUnsavedWork());
}

/** Saves an export, or says why there is none. */
export async function downloadFile(
  path: string,
  query = new URLSearchParams(),
  failure = 'The export failed',
): Promise<void> {
  try {
    if (isOffline()) throw offline();
    const response = await fetch(`${path}?${query.toString()}`);
    if (!response.ok) throw refusalOf(await response.json());
    const link = document.createElement('a');
    link.href = URL.createObjectURL(await response.blob());
    link.download =
      /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (error) {
    if (!(error instanceof RequestError)) void checkConnection();
    toastError(failure, (error instanceof RequestError ? error : offline()).message);
  }
}
