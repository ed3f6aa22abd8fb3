import type { Settings } from '../settings/settings';

/** Emotion adds empty style elements and fills them through the CSSOM, which a policy does not govern. */
const EMPTY_ELEMENT = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='";

const DIRECTIVES = {
  'default-src': "'none'",
  'script-src': "'self'",
  'style-src': `'self' ${EMPTY_ELEMENT}`,
  'img-src': "'self' data: blob:",
  'font-src': "'self' data:",
  'connect-src': "'self'",
  'worker-src': "'self'",
  'form-action': "'self'",
  'base-uri': "'none'",
  'frame-ancestors': "'none'",
};

/** The app's policy, or that with some directives replaced. */
export function contentPolicy(changes: Partial<typeof DIRECTIVES> = {}): string {
  return Object.entries({ ...DIRECTIVES, ...changes })
    .map((directive) => directive.join(' '))
    .join('; ');
}

/** What every reply starts with. */
export function securityHeaders({ publicUrl }: Settings): Record<string, string> {
  return {
    'content-security-policy': contentPolicy(),
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'same-origin',
    'permissions-policy': 'camera=(), geolocation=(), microphone=(), payment=()',
    // Browsers ignore these without TLS. Other hosts of the domain are not ours to decide for.
    ...(publicUrl?.startsWith('https:') && {
      'strict-transport-security': 'max-age=31536000',
      'cross-origin-opener-policy': 'same-origin',
    }),
  };
}
