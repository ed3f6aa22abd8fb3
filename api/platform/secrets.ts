import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomUUID } from 'node:crypto';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf } from './error-codes';
import { ApiError } from './errors';
import { MIN_SECRET_KEY_LENGTH, StartupError, type Settings } from './settings/settings';
import { randomToken } from './tokens';

/** Encrypts what must be read again later, so that a copy of the database gives none of it away. */
export interface Secrets {
  /**
   * `context` names what the secret belongs to, and is needed to open it. One text in one context
   * is always sealed alike, so repeats can be found without opening anything.
   */
  seal(text: string, context: string): string;
  open(sealed: string, context: string): string;
  /** Shows later that this installation wrote the parts, in this order. */
  sign(...parts: (string | number)[]): string;
  /** What `sign` gives under each key, the current one first. Any of them is to be believed. */
  signatures(...parts: (string | number)[]): string[];
  /** What `seal` gives under each key, the current one first. */
  sealings(text: string, context: string): string[];
  /** The same secret under the current key. One that no key opens is left as it is. */
  renew(sealed: string, context: string): string;
  /** One for each key, the current one first. They tell keys apart, and may be stored. */
  fingerprints: string[];
}

interface Key extends Pick<Secrets, 'seal' | 'sign'> {
  fingerprint: string;
  /** Undefined for what it did not seal. */
  open(sealed: string, context: string): string | undefined;
}

const KEY_FILE = 'secret.key';
const VERSION = 'v1.';
const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** Texts are padded to a multiple of this, which hides a password's length. */
const BLOCK_BYTES = 64;
const END_MARK = 0x80;

function padded(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const bytes = Buffer.alloc((Math.floor(length / BLOCK_BYTES) + 1) * BLOCK_BYTES);
  bytes.write(text);
  bytes[length] = END_MARK;
  return bytes;
}

function keyFrom(secretKey: string): Key {
  const keyFor = (use: string): Buffer =>
    Buffer.from(hkdfSync('sha256', secretKey, 'parapet', use, 32));
  const [cipherKey, nonceKey, signingKey] = [keyFor('cipher'), keyFor('nonce'), keyFor('signing')];
  return {
    fingerprint: keyFor('fingerprint').toString('hex', 0, 8),
    sign: (...parts) =>
      createHmac('sha256', signingKey).update(JSON.stringify(parts)).digest('hex'),
    seal(text, context) {
      const nonce = createHmac('sha256', nonceKey)
        .update(JSON.stringify([context, text]))
        .digest()
        .subarray(0, NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, cipherKey, nonce).setAAD(Buffer.from(context));
      const body = Buffer.concat([cipher.update(padded(text)), cipher.final()]);
      return VERSION + Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64url');
    },
    open(sealed, context) {
      const bytes = Buffer.from(sealed.slice(VERSION.length), 'base64url');
      const bodyAt = NONCE_BYTES + TAG_BYTES;
      try {
        const decipher = createDecipheriv(CIPHER, cipherKey, bytes.subarray(0, NONCE_BYTES), {
          authTagLength: TAG_BYTES,
        });
        decipher.setAAD(Buffer.from(context)).setAuthTag(bytes.subarray(NONCE_BYTES, bodyAt));
        const text = Buffer.concat([decipher.update(bytes.subarray(bodyAt)), decipher.final()]);
        return text.toString('utf8', 0, text.lastIndexOf(END_MARK));
      } catch {
        return undefined;
      }
    },
  };
}

export function secretsUnder(secretKey: string, oldKeys: readonly string[] = []): Secrets {
  const current = keyFrom(secretKey);
  const old = oldKeys.filter((key) => key !== secretKey).map(keyFrom);
  const all = [current, ...old];
  const openWith = (keys: readonly Key[], sealed: string, context: string): string | undefined =>
    keys.reduce<string | undefined>((text, key) => text ?? key.open(sealed, context), undefined);
  return {
    fingerprints: all.map(({ fingerprint }) => fingerprint),
    seal: (text, context) => current.seal(text, context),
    sign: (...parts) => current.sign(...parts),
    sealings: (text, context) => all.map((key) => key.seal(text, context)),
    signatures: (...parts) => all.map((key) => key.sign(...parts)),
    renew(sealed, context) {
      const text = openWith(old, sealed, context);
      return text === undefined ? sealed : current.seal(text, context);
    },
    open(sealed, context) {
      const text = openWith(all, sealed, context);
      if (text !== undefined) return text;
      throw new ApiError(
        409,
        'WRONG_SECRET_KEY',
        `This was encrypted under another secret key. Restore ${KEY_FILE} in DATA_DIR, or give every process that key, as SECRET_KEY or OLD_SECRET_KEY.`,
      );
    },
  };
}

/** Linked into place whole, so that processes which start together end up with the same key. */
async function createKeyFile(path: string): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  await writeFile(draft, `${randomToken()}\n`, { mode: 0o600, flush: true });
  try {
    await link(draft, path);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  } finally {
    await rm(draft);
  }
}

async function storedKey(dataDir: string): Promise<string> {
  const path = join(dataDir, KEY_FILE);
  try {
    return await readFile(path, 'utf8');
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
  await mkdir(dataDir, { recursive: true });
  await createKeyFile(path);
  return readFile(path, 'utf8');
}

/** Under `SECRET_KEY`, or else under a key that the first start leaves in `DATA_DIR`. */
export async function openSecrets({
  secretKey,
  oldSecretKeys,
  dataDir,
}: Pick<Settings, 'secretKey' | 'oldSecretKeys' | 'dataDir'>): Promise<Secrets> {
  if (secretKey) return secretsUnder(secretKey, oldSecretKeys);
  const path = join(dataDir, KEY_FILE);
  const stored = await storedKey(dataDir).catch((error: unknown) => {
    throw new StartupError(
      `Cannot keep the secret key in ${path} (${codeOf(error)}). Check DATA_DIR, or set SECRET_KEY.`,
    );
  });
  if (stored.trim().length < MIN_SECRET_KEY_LENGTH)
    throw new StartupError(`The secret key in ${path} is damaged. Restore it from a backup.`);
  return secretsUnder(stored.trim(), oldSecretKeys);
}
