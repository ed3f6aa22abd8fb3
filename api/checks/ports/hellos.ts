/** The first message of a protocol whose server does not greet. None signs in or asks for data. */
export interface Hello {
  /** As `RISKY_SERVICES` has it, after `exposed-service:`. */
  service: string;
  /** What the message is, for the evidence. */
  name: string;
  bytes: Buffer;
  /** Matches the start of a real server's answer, in hexadecimal. */
  answer: RegExp;
}

const hexOf = (text: string): string => Buffer.from(text).toString('hex');
const bytesOf = (...parts: string[]): Buffer =>
  Buffer.from(parts.join('').replaceAll(' ', ''), 'hex');
const startsWith = (...texts: string[]): RegExp => new RegExp(`^(${texts.map(hexOf).join('|')})`);

const SMB_DIALECTS = ['NT LM 0.12', 'SMB 2.002', 'SMB 2.???'].map((name) => `02${hexOf(name)}00`);

export const HELLOS: readonly Hello[] = [
  {
    service: 'postgresql',
    name: 'a PostgreSQL start-up message that names no user',
    bytes: bytesOf('00000009 00030000 00'),
    // An error with a severity and a five-character state.
    answer: /^450000.{4}53(..)+?0043.{10}00/,
  },
  {
    service: 'mssql',
    name: 'a TDS pre-login message',
    bytes: bytesOf('1201 001a 0000 0100', '00 000b 0006', '01 0011 0001', 'ff', '000000000000 00'),
    // A result whose first option is the six-byte version.
    answer: /^0401.{12}0000..0006/,
  },
  {
    service: 'mongodb',
    name: "MongoDB's isMaster handshake",
    bytes: bytesOf(
      '3a000000 50415241 00000000 d4070000',
      `00000000 ${hexOf('admin.$cmd')}00 00000000 ffffffff`,
      `13000000 10${hexOf('isMaster')}00 01000000 00`,
    ),
    // A reply that cites this request's id.
    answer: /^.{16}50415241(01000000|dd070000)/,
  },
  {
    service: 'redis',
    name: "Redis's PING",
    bytes: Buffer.from('*1\r\n$4\r\nPING\r\n'),
    answer: startsWith('+PONG\r\n', '-NOAUTH ', '-DENIED Redis'),
  },
  {
    service: 'memcached',
    name: "Memcached's version command",
    bytes: Buffer.from('version\r\n'),
    answer: new RegExp(`^${hexOf('VERSION ')}3\\d2e`),
  },
  {
    service: 'rdp',
    name: 'an RDP connection request',
    bytes: bytesOf('03000013', '0e e0 0000 0000 00', '01 00 0800 03000000'),
    // A connection confirmation, with or without the outcome of the negotiation.
    answer: /^030000(0b06|130e)d0/,
  },
  {
    service: 'smb',
    name: 'an SMB negotiation request',
    bytes: bytesOf(
      '00000045',
      `ff${hexOf('SMB')} 72 00000000 18 01c8 ${'00'.repeat(20)}`,
      '00 2200',
      ...SMB_DIALECTS,
    ),
    // SMB 2, SMB 1 with its reply flag, or NetBIOS declining a caller who has no session.
    answer: /^(00.{6}(fe534d42|ff534d4272.{8}[89a-f])|830000018.$)/,
  },
];
