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

interface Expected<Fields> {
  /** For each file. */
  maxBytes: number;
  fields: z.ZodType<Fields>;
}

async function readParts(
  request: FastifyRequest,
  folder: string,
  maxBytes: number,
  names: readonly string[],
): Promise<{ files: Map<string, UploadedFile>; fields: Map<string, unknown> }> {
  const fields = new Map<string, unknown>();
  const files = new Map<string, UploadedFile>();
  try {
    for await (const part of request.parts({ limits: { fileSize: maxBytes, fields: 20 } })) {
      if (part.type === 'field') {
        if (part.value !== '') fields.set(part.fieldname, part.value);
      } else if (files.has(part.fieldname) || !names.includes(part.fieldname)) {
        const parts = names.map((name) => `"${name}"`).join(' or ');
        throw invalid('file', `Send one file at a time, in the part named ${parts}.`);
      } else {
        files.set(part.fieldname, await save(part, join(folder, part.fieldname)));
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
  return { files, fields };
}

/** Receives the named files, none of which is required, into a folder that is removed when `use` has finished. */
export async function withUploads<Fields, Result>(
  request: FastifyRequest,
  expected: Expected<Fields> & { names: readonly string[] },
  use: (files: Map<string, UploadedFile>, readFields: () => Fields) => Promise<Result>,
): Promise<Result> {
  if (!request.isMultipart()) throw invalid('file', 'Send the file as multipart/form-data.');
  const folder = await mkdtemp(join(tmpdir(), FOLDER_PREFIX));
  try {
    const { files, fields } = await readParts(request, folder, expected.maxBytes, expected.names);
    return await use(files, () => parseInput(expected.fields, Object.fromEntries(fields)));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The same for one file, in the part named `file`. */
export function withUpload<Fields, Result>(
  request: FastifyRequest,
  expected: Expected<Fields>,
  use: (file: UploadedFile, fields: Fields) => Promise<Result>,
): Promise<Result> {
  return withUploads(request, { ...expected, names: ['file'] }, (files, readFields) => {
    const file = files.get('file');
    if (!file) throw invalid('file', 'The file field is required.');
    return use(file, readFields());
  });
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
