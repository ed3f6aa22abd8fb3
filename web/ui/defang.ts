const ADDRESS_IN_TEXT =
  /\bhttps?:\/\/[^\s<>"]+|(?:[\p{L}\p{N}-]{1,63}\.){1,20}\p{L}[\p{L}\p{N}-]{1,62}/giu;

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

/** Defangs every URL and host name within a text. */
export function defangWithin(text: string): string {
  return text.replace(ADDRESS_IN_TEXT, defang);
}

/** Where "Visit" leads: https unless the address says http. */
export function visitUrl(address: string): string {
  return /^https?:\/\//i.test(address) ? address : `https://${address}`;
}
