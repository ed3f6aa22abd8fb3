/** The distinct CVE ids in a text, in upper case. */
export function cvesIn(text: string): string[] {
  const ids = text.match(/CVE-\d{4}-\d{4,19}(?!\d)/gi) ?? [];
  return [...new Set(ids.map((id) => id.toUpperCase()))];
}

export function linkToCve(cve: string): string {
  return `https://nvd.nist.gov/vuln/detail/${cve}`;
}
