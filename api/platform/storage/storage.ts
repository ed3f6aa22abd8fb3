export interface StoredFile {
  key: string;
  modifiedAt: string;
}

/** Where files are kept. A key is `folder/name`, chosen by us and never by a user. */
export interface Storage {
  /** The file appears whole or not at all. */
  put(key: string, bytes: Uint8Array): Promise<void>;
  /** Undefined when there is no such file. */
  read(key: string): Promise<Buffer | undefined>;
  /** A file that is already gone is no error. */
  remove(key: string): Promise<void>;
  removeFolder(folder: string): Promise<void>;
  list(folder: string): Promise<StoredFile[]>;
}

/** A folder, or a file in one. */
export function isKey(text: string): boolean {
  return /^[\w-]+(\/[\w-][\w.-]*)?$/.test(text);
}

export function checkedKey(key: string): string {
  if (!isKey(key)) throw new Error(`"${key}" is not a storage key.`);
  return key;
}
