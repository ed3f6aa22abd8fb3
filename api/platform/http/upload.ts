import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { MultipartFile } from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ApiError, invalid } from '../errors';
import { parseInput } from './input';

export interface UploadedFile {
  path: string;
  name: string;
  sha256: string;
}

const FOLDER_PREFIX = 'parapet-upload-';
export const UPLOAD_ABANDONED_AFTER_MS = 3_600_000;

export const filePart = z.string().meta({ format: 'binary' });

function tooLarge(maxBytes: number): ApiError {
  const message = `The file is larger than the limit of ${maxBytes / 1024 / 1024} MB.`;
  return new ApiError(413, 'FILE_TOO_LARGE', message, { file: [message] });
}

async function save(part: MultipartFile, path: string): Promise<UploadedFile> {
  const hash = createHash('sha256');
  const saved = pipeline(part.file, createWriteStream(path));
  part.file.on('data', (chunk: Buffer) => hash.update(chunk));
  await saved;
  const name = part.filename
    .replace(/\p{Cc}/gu, '')
    .slice(0, 255)
    .toWellFormed();
  return { path, name: name || 'upload', sha256: hash.digest('hex') };
}

async function readParts(
  request: FastifyRequest,
  path: string,
  maxBytes: number,
): Promise<{ file?: UploadedFile; fields: Map<string, unknown> }> {
  const fields = new Map<string, unknown>();
  let file: UploadedFile | undefined;
  try {
    for await (const part of request.parts({ limits: { fileSize: maxBytes, fields: 20 } })) {
      if (part.type === 'field') {
        if (part.value !== '') fields.set(part.fieldname, part.value);
      } else if (file || part.fieldname !== 'file') {
        throw invalid('file', 'Send one file at a time, in the part named "file".');
      } else {
        file = await save(part, path);
        if (part.file.truncated) throw tooLarge(maxBytes);
      }
    }
  } catch (error) {
    // An error with a system call is the disk's, not the sender's.
    if (error instanceof ApiError || (error instanceof Error && 'syscall' in error)) throw error;
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError) {
      throw tooLarge(maxBytes);
    }
    throw invalid('file', 'The upload was cut off, or is not valid multipart/form-data.');
  }
  return { file, fields };
}

/** Receives one file into a temporary folder, which is removed when `use` has finished. */
export async function withUpload<Fields, Result>(
  request: FastifyRequest,
  expected: { maxBytes: number; fields: z.ZodType<Fields> },
  use: (file: UploadedFile, fields: Fields) => Promise<Result>,
): Promise<Result> {
  if (!request.isMultipart()) throw invalid('file', 'Send the file as multipart/form-data.');
  const folder = await mkdtemp(join(tmpdir(), FOLDER_PREFIX));
  try {
    const { file, fields } = await readParts(request, join(folder, 'file'), expected.maxBytes);
    if (!file) throw invalid('file', 'The file field is required.');
    return await use(file, parseInput(expected.fields, Object.fromEntries(fields)));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Removes the uploads that a crash has left behind, as one may hold passwords. */
export async function sweepUploads(parent = tmpdir()): Promise<void> {
  const names = await readdir(parent).catch(() => []);
  for (const name of names.filter((one) => one.startsWith(FOLDER_PREFIX))) {
    const folder = join(parent, name);
    // It may be another user's, or be removed meanwhile.
    const stats = await stat(folder).catch(() => undefined);
    if (stats && stats.mtimeMs < Date.now() - UPLOAD_ABANDONED_AFTER_MS)
      await rm(folder, { recursive: true }).catch(() => undefined);
  }
}
