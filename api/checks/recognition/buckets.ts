import { partsOf, type Recognised } from './recognised';

const PROVIDERS = {
  s3: { title: 'Amazon S3', name: /^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/ },
  gs: { title: 'Google Cloud Storage', name: /^[a-z0-9][a-z0-9._-]{1,220}[a-z0-9]$/ },
  azure: { title: 'Azure Blob Storage', name: /^[a-z0-9]{3,24}\/(\$web|\$root|[a-z0-9-]{3,63})$/ },
  spaces: { title: 'DigitalOcean Spaces', name: /^[a-z0-9][a-z0-9-]{1,61}[a-z0-9]$/ },
};
type Scheme = keyof typeof PROVIDERS;

const S3 =
  /^(?:(.+)\.)?s3(?:-website|-accelerate|-fips|-external-1)?(?:\.dualstack)?(?:[.-][a-z]{2}(?:-[a-z]+)+-\d)?\.amazonaws\.com$/;
const GOOGLE = /^(?:c\.|(.+)\.)?storage\.(?:googleapis|cloud\.google)\.com$/;
const AZURE = /^([a-z0-9]+)\.(blob|z\d+\.web)\.core\.windows\.net$/;
const SPACES = /^(?:([^.]+)\.)?([a-z]{3}\d)(?:\.cdn)?\.digitaloceanspaces\.com$/;

function isScheme(text: string): text is Scheme {
  return Object.hasOwn(PROVIDERS, text);
}

function bucket(scheme: Scheme, text = '', region?: string): Recognised | undefined {
  const name = text.toLowerCase();
  const provider = PROVIDERS[scheme];
  if (!provider.name.test(name)) return undefined;
  return {
    value: `${scheme}://${name}`,
    facts: {
      bucket: { provider: provider.title, name, is_private: null, ...(region && { region }) },
    },
  };
}

function bucketAt(host: string, path: string[]): Recognised | undefined {
  const s3 = S3.exec(host);
  if (s3) return bucket('s3', s3[1] ?? path[0]);
  const google = GOOGLE.exec(host);
  if (google) {
    const isJsonApi = path[0] === 'storage' && path[1] === 'v1';
    return bucket('gs', google[1] ?? path[isJsonApi ? 3 : 0]);
  }
  const azure = AZURE.exec(host);
  if (azure)
    return bucket('azure', `${azure[1]}/${azure[2] === 'blob' ? (path[0] ?? '') : '$web'}`);
  const spaces = SPACES.exec(host);
  return spaces ? bucket('spaces', spaces[1] ?? path[0], spaces[2]) : undefined;
}

/**
 * Reads `s3://name`, `gs://name`, `azure://account/container` and `spaces://name`, and the host
 * names and web addresses at which those providers serve a bucket.
 */
export function bucketOf(text: string): Recognised | undefined {
  const [scheme = '', rest] = text.trim().toLowerCase().split('://');
  if (rest !== undefined && isScheme(scheme)) {
    return bucket(scheme, rest.split('/', scheme === 'azure' ? 2 : 1).join('/'));
  }
  const parts = partsOf(text);
  return parts && bucketAt(parts.host, parts.path);
}
