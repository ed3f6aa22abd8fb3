import type { Rule } from '../engine/verdicts';

const RENEW =
  'Renew the certificate, install it, and reload the server. If renewal is automatic, read its log to learn why it has not happened (with Certbot: certbot renew --dry-run).';

export const EXPIRED: Rule = {
  key: 'tls-expired',
  name: 'TLS certificate has expired',
  severity: 'high',
  riskType: 'misconfiguration',
  description:
    'The certificate is past its last day. Browsers show a warning in place of the site, and programs refuse to connect. People who click through the warning cannot tell this server from an impostor.',
  solution: RENEW,
};

export const EXPIRING: Rule = {
  key: 'tls-expiring',
  name: 'TLS certificate expires soon',
  severity: 'low',
  riskType: 'misconfiguration',
  description:
    'The certificate ends soon, and is past the point at which it would normally have been renewed. Once it ends, browsers and programs will refuse to connect.',
  solution: RENEW,
};

export const WRONG_NAME: Rule = {
  key: 'tls-wrong-name',
  name: 'TLS certificate is for another name',
  severity: 'medium',
  riskType: 'misconfiguration',
  description:
    'The certificate does not cover this name, so visitors get a warning and cannot tell this server from an impostor.',
  solution:
    'Get a certificate that lists this name among its subject alternative names, and have the server present it for this name. If the name is no longer used, remove its DNS record.',
};

export const UNTRUSTED: Rule = {
  key: 'tls-untrusted',
  name: 'TLS certificate is not trusted',
  severity: 'medium',
  riskType: 'misconfiguration',
  description:
    'The certificates that the server sends do not make a valid chain to a trusted authority. Clients warn or refuse to connect, and those told to ignore it cannot tell this server from an impostor.',
  solution:
    'Install a certificate from a public authority, such as Let\'s Encrypt, together with its intermediate certificates (the "full chain" file). If it comes from your own private authority on purpose, ask Parapet\'s operator to add that root to EXTRA_ROOTS_PATH.',
};

export const WEAK_KEY: Rule = {
  key: 'tls-weak-key',
  name: 'TLS certificate has a weak key',
  severity: 'medium',
  riskType: 'misconfiguration',
  description:
    "The certificate's key is too short to be relied on. Whoever breaks it can pose as the server, and many clients already refuse it.",
  solution:
    'Make a new key (ECDSA P-256, or RSA of at least 2048 bits), get a certificate for it, install both, and revoke the old certificate.',
};

export const OLD_PROTOCOL: Rule = {
  key: 'tls-old-protocol',
  name: 'TLS 1.0 or 1.1 is accepted',
  severity: 'low',
  riskType: 'misconfiguration',
  description:
    'The server still accepts a version of TLS that was withdrawn in 2021. Connections that use it rest on weak hashes and ciphers. No current browser needs it.',
  solution:
    'Allow only TLS 1.2 and 1.3. In nginx: ssl_protocols TLSv1.2 TLSv1.3; In Apache: SSLProtocol -all +TLSv1.2 +TLSv1.3. On a CDN or load balancer, set the minimum TLS version to 1.2.',
  links: ['https://www.rfc-editor.org/rfc/rfc8996'],
};
