/** testssl reports short ids. These say what each means when it is a finding, and what to do. */
const PROBLEMS: [id: RegExp, name: string, solution: string][] = [
  [/^SSLv2$/, 'SSL 2 Is Offered', 'Offer only TLS 1.2 and 1.3.'],
  [/^SSLv3$/, 'SSL 3 Is Offered', 'Offer only TLS 1.2 and 1.3.'],
  [/^TLS1$/, 'TLS 1.0 Is Offered', 'Offer only TLS 1.2 and 1.3.'],
  [/^TLS1_1$/, 'TLS 1.1 Is Offered', 'Offer only TLS 1.2 and 1.3.'],
  [/^TLS1_2$/, 'TLS 1.2 Is Not Offered', 'Turn on TLS 1.2 and 1.3.'],
  [/^TLS1_3$/, 'TLS 1.3 Is Not Offered', 'Turn on TLS 1.3.'],
  [/^cipherlist_NULL$/, 'Ciphers Without Encryption Are Offered', 'Turn off the NULL ciphers.'],
  [/^cipherlist_aNULL$/, 'Anonymous Ciphers Are Offered', 'Turn off the anonymous ciphers.'],
  [/^cipherlist_EXPORT$/, 'Export Ciphers Are Offered', 'Turn off the export ciphers.'],
  [/^cipherlist_LOW$/, 'Low-Strength Ciphers Are Offered', 'Turn off DES, RC2 and RC4.'],
  [/^cipherlist_3DES_IDEA$/, 'Triple DES or IDEA Is Offered', 'Turn off Triple DES and IDEA.'],
  [
    /^cipherlist_(AVERAGE|OBSOLETED)$/,
    'Obsolete CBC Ciphers Are Offered',
    'Offer only AES-GCM and ChaCha20.',
  ],
  [/^cipher$/, 'Weak TLS Cipher Suites', 'Turn off the suites that the evidence lists.'],
  [/^cipher_?order/, 'Weak TLS Cipher Order', 'Have the server prefer its strongest suites.'],
  [/^P?FS$/, 'No Forward Secrecy', 'Offer ECDHE cipher suites.'],
  [
    /^cert_chain_of_trust$/,
    'Certificate Chain Is Not Trusted',
    'Serve the whole chain of a public authority.',
  ],
  [
    /^cert_trust$/,
    'Certificate Does Not Match the Name',
    'Serve a certificate that has this name.',
  ],
  [
    /^cert_(expiration_?status|notAfter)$/i,
    'Certificate Has Expired or Soon Will',
    'Renew the certificate.',
  ],
  [
    /^cert_(keySize|signatureAlgorithm)$/,
    'Weak Certificate Key or Signature',
    'Reissue it with SHA-256, and RSA 2048 or ECDSA.',
  ],
  [
    /^HSTS/,
    'HSTS Is Missing or Weak',
    'Send Strict-Transport-Security with a max-age of six months or more.',
  ],
  [
    /^OCSP_stapling$/,
    'No OCSP Stapling',
    "Turn on OCSP stapling, if the certificate's authority supports it.",
  ],
  [
    /^DNS_CAArecord$/,
    'No CAA Record',
    'Publish a CAA record that names your certificate authorities.',
  ],
  [
    /^security_headers$/,
    'No Security Headers',
    'Send Content-Security-Policy and X-Content-Type-Options.',
  ],
  [
    /^secure_(client_)?renego$/,
    'Unsafe TLS Renegotiation',
    'Refuse renegotiation that the client starts.',
  ],
  [/^fallback_SCSV$/, 'No Protection Against TLS Downgrade', 'Update the TLS library.'],
  [
    /^heartbleed$/,
    'Heartbleed',
    "Update OpenSSL, then replace the server's keys and certificates.",
  ],
  [/^BREACH$/, 'BREACH', 'Turn off HTTP compression for responses that hold secrets.'],
  [/^SWEET32$/, 'SWEET32', 'Turn off ciphers with 64-bit blocks, such as Triple DES.'],
  [/^BEAST/, 'BEAST', 'Turn off SSL 3 and TLS 1.0.'],
  [/^LUCKY13$/, 'LUCKY13', 'Turn off CBC ciphers.'],
  [/^POODLE/, 'POODLE', 'Turn off SSL 3.'],
  [/^RC4$/, 'RC4 Is Offered', 'Turn off RC4.'],
];

export function problemOf(id: string): { name: string; solution: string } {
  const [, name = `TLS Weakness: ${id.replaceAll('_', ' ')}`, solution = ''] =
    PROBLEMS.find(([pattern]) => pattern.test(id)) ?? [];
  return { name, solution };
}
