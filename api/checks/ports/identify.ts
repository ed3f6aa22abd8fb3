import { hostAndPort } from '../../features/assets/hosts';
import { hasFailed } from '../../platform/outbound/failure';
import type { Outbound } from '../../platform/outbound/outbound';
import type { Seen } from '../engine/verdicts';
import { exchangeOf } from '../web/exchanges';
import { doubtAbout } from '../web/replies';
import { bannerOf } from './banners';
import { HELLOS, type Hello } from './hellos';
import { hear, isFragile, listenTo } from './listening';
import { inTurn } from './scanning';
import { askWebService, WEB_SERVICES } from './web-services';

export interface Identity extends Seen {
  service: string;
  /** The services that it may still be. */
  undecided?: string[];
}

interface Place {
  host: string;
  port: number;
  isTls: boolean;
}

/** Every service that `identify` can name, and that should not be public. */
export const IDENTIFIABLE = [
  ...['mysql', 'telnet', 'vnc', 'ftp', 'rsync'],
  ...HELLOS.map(({ service }) => service),
  ...Object.keys(WEB_SERVICES),
];

const ANSWER_WITHIN_MS = 3000;
const BYTES_SHOWN = 64;

async function sayHello(
  outbound: Outbound,
  { host, port, isTls }: Place,
  { service, name, bytes, answer }: Hello,
): Promise<Identity | undefined> {
  let socket;
  try {
    socket = await (isTls
      ? outbound.connectTls(host, port, { verify: false })
      : outbound.connect(host, port));
  } catch (error) {
    if (hasFailed(error)) return undefined;
    throw error;
  }
  const heard = Buffer.from(await hear(socket, ANSWER_WITHIN_MS, bytes), 'latin1');
  if (!answer.test(heard.toString('hex'))) return undefined;
  const dump = (message: Buffer): string =>
    `${message.toString('hex').replace(/..(?!$)/g, '$& ')}\n${message.toString('latin1').replace(/[^ -~]/g, '.')}`;
  return {
    service,
    evidence: `${hostAndPort(host, port)} answered ${name} as that service does.`,
    exchanges: [{ request: dump(bytes), response: dump(heard.subarray(0, BYTES_SHOWN)) }],
  };
}

async function identifyWeb(outbound: Outbound, { host, port, isTls }: Place): Promise<Identity> {
  const origin = `${isTls ? 'https' : 'http'}://${hostAndPort(host, port)}`;
  const { reply, service } = await askWebService(outbound, origin);
  const exchanges = [exchangeOf(reply)];
  if (service) return { service, evidence: `${origin} answers as ${service} does.`, exchanges };
  // A login or an error hides what is behind it, and VNC has viewers that are web pages.
  const isPlain = !doubtAbout(reply) && ![400, 401, 403].includes(reply.status);
  return {
    service: 'http',
    evidence: `${origin} answers as an ordinary web server.`,
    exchanges,
    undecided: [
      ...(isPlain ? [] : Object.keys(WEB_SERVICES)),
      ...(/vnc/i.test(reply.body.toString()) ? ['vnc'] : []),
    ],
  };
}

/** What speaks on an open port, by its own words. `usual` only decides which hello goes first. */
export async function identify(
  outbound: Outbound,
  host: string,
  port: number,
  usual: string | undefined,
): Promise<Identity | undefined> {
  const heard = await inTurn(() => listenTo(outbound, host, port));
  const place = { host, port, isTls: heard?.isTls ?? false };
  const { service, text } = heard ? bannerOf(heard, port) : { service: undefined, text: '' };
  if (service === 'http' || service === 'https') return identifyWeb(outbound, place);
  // Other servers complain of a web request in the words that Redis uses, so it gets its hello.
  if (service && service !== 'redis') {
    const evidence = `${hostAndPort(host, port)} greets as ${service} does${text ? `: ${text}` : '.'}`;
    return { service, evidence };
  }
  if (isFragile(port)) return undefined;

  const isLikeliest = (hello: Hello): boolean => hello.service === (service ?? usual);
  for (const hellos of [HELLOS.filter(isLikeliest), HELLOS.filter((one) => !isLikeliest(one))]) {
    const answers = await inTurn(() =>
      Promise.all(hellos.map((hello) => sayHello(outbound, place, hello))),
    );
    const identity = answers.find(Boolean);
    if (identity) return identity;
  }
  return undefined;
}
