/** Spells a URL or a host so that no program makes a link of it: `hxxps://bad[.]example/a.html`. */
export function defang(address: string): string {
  const [, scheme = '', host = '', rest = ''] =
    /^([a-z][a-z\d+-]*:\/\/)?([^/?#]*)(.*)$/is.exec(address) ?? [];
  return (
    scheme.replace(/^http/i, 'hxxp') +
    host.replace(/(?<!\[)\./g, '[.]') +
    rest.replace(/http(s?):\/\//gi, 'hxxp$1://')
  );
}

/** Defangs every URL within a text, and every mention of the given host. */
export function defangWithin(text: string, host?: string | null): string {
  const withoutLinks = text.replace(/https?:\/\/\S+/gi, defang);
  return host ? withoutLinks.replaceAll(host, defang) : withoutLinks;
}

/** Where "Visit" leads: https unless the address says http. */
export function visitUrl(address: string): string {
  return /^https?:\/\//i.test(address) ? address : `https://${address}`;
}
