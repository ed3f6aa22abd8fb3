const DISTRIBUTIONS: [name: string, sign: RegExp][] = [
  ['Ubuntu', /ubuntu/i],
  ['Debian', /debian|raspbian|[+~]deb\d/i],
  ['Red Hat', /red ?hat|centos|rocky|almalinux|\.el\d/i],
  ['SUSE', /suse/i],
  ['Amazon Linux', /amzn|amazon linux/i],
  ['FreeBSD', /freebsd/i],
];

/** The distribution that a banner or a header names, as in `Apache/2.4.41 (Ubuntu)`. */
export function distributionIn(text: string): string | undefined {
  return DISTRIBUTIONS.find(([, sign]) => sign.test(text))?.[0];
}
