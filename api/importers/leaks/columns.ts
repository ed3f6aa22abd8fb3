/** The names that providers give each column, as `keyOf` spells them. */
const NAMES = {
  email: 'email emails emailaddress emailaddresses mail',
  login: 'username usernames user login userlogin account',
  password:
    'password passwords pass pwd passwd plaintextpassword passwordplaintext cleartextpassword plaintext',
  hash: 'hash hashes hashedpassword passwordhash passwordhashes',
  breach: 'breach breachname databasename database dbname leak leakname sourcename',
  breaches: 'breaches breachnames sourcelist',
  source: 'source',
  date: 'date breachdate latestbreachdate leakdate logdate infectiondate infecteddate datecompromised',
  added: 'added dateadded addeddate timestamp createdat',
  name: 'name names fullname title',
  phone: 'phone phones phonenumber phonenumbers telephone mobile',
  address: 'address addresses postaladdress',
  ip: 'ip ipaddress ipaddresses lastip',
  vin: 'vin vins',
  azure: 'azure',
  url: 'url link site website targeturl loginurl host',
  application: 'application browser soft software',
  log: 'logid log logname stealerlog filename machineid computername hwid',
  size: 'size',
  files: 'files filetree',
  logins: 'logins credentials',
  id: 'id systemid',
  term: 'term searchterm query selector keyword',
  sample: 'sample content text preview snippet',
  description: 'description',
  bucket: 'bucket',
  accessLevel: 'accesslevelh accesslevel',
  xscore: 'xscore',
};

export type Column = keyof typeof NAMES;

function isColumn(name: string): name is Column {
  return name in NAMES;
}

const COLUMNS = new Map(
  Object.keys(NAMES)
    .filter(isColumn)
    .flatMap((column) => NAMES[column].split(' ').map((name) => [name, column] as const)),
);

function keyOf(heading: string): string {
  return heading.toLowerCase().replace(/[^a-z\d]/g, '');
}

export function columnOf(heading: string): Column | undefined {
  return COLUMNS.get(keyOf(heading));
}

/** A list of people has addresses too, so that alone does not make a file an export of leaks. */
export function namesLeaks(headings: readonly string[]): boolean {
  const has = (...columns: Column[]): boolean =>
    headings.some((heading) => columns.some((column) => columnOf(heading) === column));
  return (
    (has('email', 'login') && has('password', 'hash', 'breach', 'breaches')) ||
    (has('sample') && has('url', 'term')) ||
    (has('bucket') && has('id') && has('name'))
  );
}

/** The same, of the keys at the beginning of a JSON file. */
export function hasLeakKeys(head: string): boolean {
  return namesLeaks([...head.matchAll(/"([^"\\\n]{1,40})"\s*:/g)].map(([, key = '']) => key));
}

/** One record, by what its columns mean. Where two mean the same, both count. */
export class Cells {
  private readonly values = new Map<Column, unknown[]>();

  constructor(entries: Iterable<[heading: string, value: unknown]>) {
    for (const [heading, value] of entries) {
      const column = columnOf(heading);
      if (column) this.values.set(column, [this.raw(column), [value].flat()].flat());
    }
  }

  raw(column: Column): unknown[] {
    return this.values.get(column) ?? [];
  }

  /** As they are written, since a password may begin or end with a space. */
  exact(column: Column): string[] {
    return this.raw(column)
      .flatMap((value) =>
        ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : [],
      )
      .filter((text) => text.trim() !== '');
  }

  list(column: Column): string[] {
    return this.exact(column).map((text) => text.trim());
  }

  /** From the first of these columns that has a value. */
  text(...columns: Column[]): string {
    return columns.flatMap((column) => this.list(column))[0] ?? '';
  }
}
