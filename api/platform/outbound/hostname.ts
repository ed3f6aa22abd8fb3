/** A URL's host as a socket takes it: an IPv6 address has no brackets. */
export function hostnameOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, '');
}
