/** Spells a URL or a host so that no program makes a link of it: `hxxps://bad[.]example/a.html`. */
export function defang(address: string): string {
  return address
    .replace(/^(\w+:\/\/)?[^/?#]*/, (origin) => origin.replace(/(?<!\[)\./g, '[.]'))
    .replace(/http(s?):\/\//gi, 'hxxp$1://');
}

/** Defangs every URL within a text, and every mention of one host. */
export function defangWithin(text: string, host: string): string {
  return text.replace(/https?:\/\/\S+/gi, defang).replaceAll(host, defang);
}
