const DEPARTMENTS = [
  'Finance',
  'Management',
  'IT Support',
  'Sales',
  'Marketing',
  'HR',
  'Legal',
  'Support',
  'Operations',
  'Engineering',
  'Security',
  'Quality Assurance',
];

const INITIALISMS = ['ceo', 'cfo', 'cio', 'ciso', 'coo', 'cto', 'hr', 'it', 'qa'];

/** `accounts.payable+shop@example.com` as `Accounts Payable`. */
export function nameFromAddress(address: string): string {
  const local = address.slice(0, address.lastIndexOf('@'));
  const words = local
    .replace(/\+.*/, '')
    .split(/[._-]+/)
    .map((word) => word.replace(/(?<=\p{L}{2})\d+$/u, ''))
    .filter((word) => /\p{L}/u.test(word))
    .map((word) =>
      INITIALISMS.includes(word)
        ? word.toUpperCase()
        : word.charAt(0).toUpperCase() + word.slice(1),
    );
  return words.join(' ') || local;
}

/** Any text is a department. The usual ones get their usual spelling, so that they filter as one. */
export function departmentNamed(text: string | null | undefined): string | null {
  if (!text) return null;
  return DEPARTMENTS.find((known) => known.toLowerCase() === text.toLowerCase()) ?? text;
}
