import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { rootCertificates } from 'node:tls';
import { AwsV4Signer } from 'aws4fetch';
import { Pool } from 'undici';
import { codeOf } from '../error-codes';
import { ApiError } from '../errors';
import type { S3Settings } from '../settings/settings';

const CONNECT_MS = 5000;
const SILENCE_MS = 15_000;
const WAITS_BEFORE_REPEATS_MS = [100, 500];

/** `reason` is S3's own code for it, or the system's. */
export class StorageFailure extends ApiError {
  constructor(readonly reason: string) {
    super(503, 'STORAGE_UNAVAILABLE', `The file store cannot be used just now (${reason}).`);
  }
}

export interface S3Request {
  method: 'GET' | 'PUT' | 'DELETE';
  /** The object's whole name. Empty for the bucket. */
  name: string;
  query?: Record<string, string>;
  body?: Uint8Array;
}

interface Outcome {
  bytes?: Buffer;
  refusal?: string;
  isWorthRepeating?: boolean;
}

/**
 * Signs with the keys in the settings, and looks for no others. It follows no redirect, so it talks
 * to S3_ENDPOINT alone.
 */
export class S3Client {
  private readonly bucketUrl: URL;
  private readonly pool: Pool;
  private readonly signingKeys = new Map<string, ArrayBuffer>();

  constructor(
    private readonly settings: S3Settings,
    extraRoots: readonly string[],
  ) {
    this.bucketUrl = new URL(settings.endpoint);
    if (settings.addressing === 'path') this.bucketUrl.pathname = `/${settings.bucket}/`;
    else this.bucketUrl.hostname = `${settings.bucket}.${this.bucketUrl.hostname}`;
    const ca = extraRoots.length > 0 ? [...rootCertificates, ...extraRoots] : undefined;
    this.pool = new Pool(this.bucketUrl.origin, {
      connect: { ca, timeout: CONNECT_MS },
      headersTimeout: SILENCE_MS,
      bodyTimeout: SILENCE_MS,
    });
  }

  /** Undefined when there is no such object. Each of these requests is safe to repeat. */
  async send(request: S3Request): Promise<Buffer | undefined> {
    let outcome = await this.attempt(request);
    for (const wait of WAITS_BEFORE_REPEATS_MS) {
      if (!outcome.isWorthRepeating) break;
      await setTimeout(wait);
      outcome = await this.attempt(request);
    }
    if (outcome.refusal && outcome.refusal !== 'NoSuchKey')
      throw new StorageFailure(outcome.refusal);
    return outcome.bytes;
  }

  private async attempt({ method, name, query, body }: S3Request): Promise<Outcome> {
    const url = new URL(name, this.bucketUrl);
    url.search = new URLSearchParams(query).toString();
    const { accessKeyId, secretAccessKey, region } = this.settings;
    // With the hash signed, the store refuses a body that was changed on its way.
    const hash = createHash('sha256')
      .update(body ?? '')
      .digest('hex');
    const { headers } = await new AwsV4Signer({
      method,
      url: url.href,
      headers: { 'x-amz-content-sha256': hash },
      service: 's3',
      accessKeyId,
      secretAccessKey,
      region,
      cache: this.signingKeys,
    }).sign();
    try {
      const path = url.pathname + url.search;
      const reply = await this.pool.request({ method, path, headers, body });
      const bytes = Buffer.from(await reply.body.arrayBuffer());
      const status = reply.statusCode;
      if (status < 300) return { bytes };
      const refusal = /<Code>(\w{1,60})<\/Code>/.exec(bytes.toString())?.[1] ?? `HTTP ${status}`;
      return { refusal, isWorthRepeating: status >= 500 || status === 429 };
    } catch (error) {
      const refusal = codeOf(error) || 'no answer';
      return { refusal, isWorthRepeating: !refusal.endsWith('_TIMEOUT') };
    }
  }
}
