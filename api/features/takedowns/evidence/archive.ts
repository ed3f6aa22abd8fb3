import { Zip, ZipDeflate } from 'fflate';
import type { Storage } from '../../../platform/storage/storage';
import { now } from '../../../platform/time';
import { sha256Of } from '../../media/inspection';
import type { Media } from '../../media/schemas';
import { isMissingFile, readMedia } from '../../media/service';
import type { Evidence, Notice, Takedown, TakedownFile } from '../schemas';

interface Entry {
  path: string;
  bytes: Buffer;
  /** As it was when stored, so that a file which has changed since fails the check. */
  sha256: string;
  isText: boolean;
}

function textEntry(path: string, text: string): Entry {
  const bytes = Buffer.from(text);
  return { path, bytes, sha256: sha256Of(bytes), isText: true };
}

function evidencePath({ run }: Evidence, file: Media): string {
  return `evidence/${run}/${file.file_name}`;
}

function uploadPath(file: Media, index: number): string {
  return `uploads/${index + 1}-${file.file_name.replace(/[^\w.-]+/g, '_').slice(-100)}`;
}

function noticeText({ recipient, subject, body, status, created_at }: Notice): string {
  return `To: ${recipient}\nSubject: ${subject}\nWritten: ${created_at}\nDelivery: ${status}\n\n${body}\n`;
}

async function* entriesOf(
  storage: Storage,
  takedown: Takedown,
  { evidence, notices, timeline }: TakedownFile,
): AsyncGenerator<Entry> {
  const uploads = [...takedown.screenshots, ...takedown.media]
    .filter((file) => file.collection_name !== 'evidence')
    .map((file, index) => ({ file, path: uploadPath(file, index) }));
  const gathered = evidence.flatMap((part) =>
    part.file ? { file: part.file, path: evidencePath(part, part.file) } : [],
  );
  const missing: string[] = [];
  for (const { file, path } of [...gathered, ...uploads]) {
    try {
      const bytes = await readMedia(storage, file);
      yield {
        path,
        bytes,
        sha256: file.sha256,
        isText: file.collection_name === 'evidence' && !file.width,
      };
    } catch (error) {
      if (!isMissingFile(error)) throw error;
      missing.push(path);
    }
  }
  for (const [index, notice] of notices.entries()) {
    yield textEntry(`notices/${index + 1}-${notice.party}.txt`, noticeText(notice));
  }
  if (takedown.whois) yield textEntry('whois.txt', `${takedown.whois}\n`);

  const { url, status, outcome, is_live, contacts, created_at, finished_at } = takedown;
  const manifest = {
    url,
    company: takedown.company.name,
    status,
    outcome,
    is_live,
    requested_at: created_at,
    finished_at,
    archived_at: now(),
    contacts,
    evidence: evidence.map((part) => ({
      run: part.run,
      part: part.part,
      outcome: part.outcome,
      note: part.note,
      gathered_at: part.gathered_at,
      path: part.file && evidencePath(part, part.file),
      sha256: part.file?.sha256 ?? null,
      facts: part.facts,
    })),
    uploads: uploads.map(({ path, file }) => ({
      path,
      sha256: file.sha256,
      uploaded_at: file.created_at,
    })),
    missing,
    timeline: timeline
      .toReversed()
      .map(({ created_at: at, description, note }) => ({ at, description, note })),
  };
  yield textEntry('manifest.json', `${JSON.stringify(manifest, null, 2)}\n`);
}

/** A zip of all that a takedown holds, made one file at a time. `sha256sum -c SHA256SUMS` checks it. */
export async function* archiveOf(
  storage: Storage,
  takedown: Takedown,
  caseFile: TakedownFile,
): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  const add = ({ path, bytes, isText }: Entry): void => {
    const file = new ZipDeflate(path, { level: isText ? 6 : 0 });
    zip.add(file);
    file.push(bytes, true);
  };
  let checksums = '';
  for await (const entry of entriesOf(storage, takedown, caseFile)) {
    add(entry);
    checksums += `${entry.sha256}  ${entry.path}\n`;
    yield* chunks.splice(0);
  }
  add(textEntry('SHA256SUMS', checksums));
  zip.end();
  yield* chunks;
}
