import { lookup as systemLookup } from 'node:dns/promises';
import { setMaxListeners } from 'node:events';
import { isIP, type Socket } from 'node:net';
import type { TLSSocket } from 'node:tls';
import type { Settings } from '../settings/settings';
import { dnsLookup, resolversOf, type Lookup, type RecordType } from './dns';
import { ask, askByTcp, firstReply, type DnsServer } from './dns-exchange';
import { plainQuery, signedQuery, type DnsQuestion, type DnsReply } from './dns-messages';
import { sift, type Sifted } from './dns-sifting';
import { hasFailed, OutboundFailure } from './failure';
import { hostnameOf } from './hostname';
import { exchange, type HttpReply } from './http';
import { knock, type PortState } from './knocking';
import { Pacing, type SharedTurns } from './pacing';
import { destinationPolicy, type ChosenBy, type DestinationPolicy } from './policy';
import { openSocket, startTls, tlsContexts, type TlsContexts, type TlsOptions } from './sockets';

interface ConnectOptions {
  /** `user` unless given. */
  chosenBy?: ChosenBy;
  timeoutMs?: number;
}

export interface RequestOptions extends ConnectOptions {
  /** They are not sent on to another origin. */
  headers?: Record<string, string>;
  /** Makes it a POST with this body, or with this very text. A POST follows no redirect. */
  json?: object | string;
  /** The same, for a URL-encoded body. */
  form?: URLSearchParams;
  /** A longer body is cut there, and the reply says so. */
  maxBytes?: number;
  /** Streams a body that comes with status 200 to this file. The reply then has only its opening. */
  saveTo?: string;
  /** Whether to follow a redirect. One that is not followed is the reply. None is, unless given. */
  follows?(next: URL): boolean;
  /** Whether the certificate must be valid. It must, unless given. */
  verify?: boolean;
  /** Requests a second to this host. */
  perSecond?: number;
  /**
   * Paces by this key, for a host that limits each of its customers apart. A `Retry-After` is then
   * the caller's to obey, and holds up nobody else.
   */
  pacedAs?: string;
}

interface Limits {
  signal: AbortSignal;
  /** Says why a name or address is off limits to this caller. */
  forbids(host: string): string | undefined;
  /** Whether `forbids` is also asked of each name that an alias leads through. */
  checksAliases?: boolean;
}

interface Shared {
  offline: boolean;
  hasOwnDns: boolean;
  lookup: Lookup;
  resolvers: DnsServer[];
  policy: DestinationPolicy;
  pacing: Pacing;
  tlsContexts: TlsContexts;
}

const CONNECT_WITHIN_MS = 5000;
const REPLY_WITHIN_MS = 15_000;
const MAX_REDIRECTS = 5;
const MAX_ALIASES = 8;
const ADDRESSES_TRIED = 3;

/** The one way out. Whatever goes wrong is an `OutboundFailure`, or the signal's own reason. */
export class Outbound {
  constructor(
    private readonly shared: Shared,
    private readonly limits: Limits,
  ) {
    setMaxListeners(0, limits.signal);
  }

  /** The same way out, under further limits. */
  within({ signal, forbids, checksAliases }: Partial<Limits>): Outbound {
    const outer = this.limits;
    return new Outbound(this.shared, {
      signal: signal ? AbortSignal.any([outer.signal, signal]) : outer.signal,
      forbids: (host) => outer.forbids(host) ?? forbids?.(host),
      checksAliases: checksAliases ?? outer.checksAliases,
    });
  }

  async lookup(name: string, type: RecordType): ReturnType<Lookup> {
    this.limits.signal.throwIfAborted();
    return this.shared.lookup(name, type);
  }

  /** Whether each of many names exists, as fast as the resolver allows. */
  async sift(names: readonly string[], onProgress?: (done: number) => void): Promise<Sifted[]> {
    const { resolvers } = this.shared;
    if (resolvers.length > 0) return sift(names, resolvers, this.limits.signal, onProgress);
    throw new OutboundFailure(
      'forbidden',
      'Nothing was looked up, because OFFLINE is set and DNS_SERVERS names no loopback server.',
    );
  }

  /** A lookup of DNSSEC's own records, unvalidated. Its code is `NOERROR` or `NXDOMAIN`. */
  async lookupSigned(question: DnsQuestion): Promise<DnsReply> {
    return firstReply(this.shared.resolvers, async (server) => {
      const reply = await ask(server, signedQuery(question), this.limits.signal);
      const isClear = ['NOERROR', 'NXDOMAIN'].includes(reply.code);
      if (isClear && (reply.isRecursive || reply.isAuthoritative)) return reply;
      throw new OutboundFailure(
        'unavailable',
        `DNS answered the ${question.type} lookup of ${question.name} with ${isClear ? 'a referral' : reply.code}.`,
      );
    });
  }

  /** Asks one name server itself, without recursion. Every code is a reply. */
  async askNameServer(host: string, port: number, question: DnsQuestion): Promise<DnsReply> {
    return firstReply(await this.dnsServersAt(host, port), (server) =>
      ask(server, plainQuery(question), this.limits.signal),
    );
  }

  /** Asks for a zone transfer, and hangs up once it has more than the opening SOA record. */
  async beginTransfer(host: string, port: number, zone: string): Promise<DnsReply> {
    return firstReply(await this.dnsServersAt(host, port), (server) =>
      askByTcp(server, plainQuery({ name: zone, type: 'AXFR' }), this.limits.signal, 2),
    );
  }

  /** The addresses of a host that may be contacted, IPv4 first. It sends them nothing. */
  async destinations(host: string, chosenBy: ChosenBy = 'user'): Promise<string[]> {
    await this.requireAllowed(host);
    const addresses = isIP(host) ? [host] : await this.resolve(host, chosenBy);
    const refusalOf = (address: string): string | undefined =>
      this.shared.policy(address, chosenBy) ?? this.limits.forbids(address);
    const allowed = addresses.filter((address) => !refusalOf(address));
    if (allowed.length > 0) return allowed;
    const reason = addresses[0] && refusalOf(addresses[0]);
    throw reason
      ? new OutboundFailure('forbidden', reason)
      : new OutboundFailure('unresolved', `${host} has no address.`);
  }

  /** The caller destroys the socket. It also ends with this way out's signal. */
  async connect(host: string, port: number, options: ConnectOptions = {}): Promise<Socket> {
    const { chosenBy, timeoutMs = CONNECT_WITHIN_MS } = options;
    const { signal } = this.limits;
    let firstFailure: unknown;
    for (const address of (await this.destinations(host, chosenBy)).slice(0, ADDRESSES_TRIED)) {
      try {
        return await openSocket(address, port, timeoutMs, signal);
      } catch (error) {
        signal.throwIfAborted();
        firstFailure ??= error;
      }
    }
    throw firstFailure;
  }

  /** Which of a host's ports accept a connection, in the order given. Each takes a socket. */
  async knock(host: string, ports: readonly number[], timeoutMs: number): Promise<PortState[]> {
    const [address = host] = await this.destinations(host);
    return knock(address, ports, timeoutMs, this.limits.signal);
  }

  async connectTls(
    host: string,
    port: number,
    options: ConnectOptions & TlsOptions,
  ): Promise<TLSSocket> {
    const { timeoutMs = CONNECT_WITHIN_MS } = options;
    const socket = await this.connect(host, port, options);
    const contexts = this.shared.tlsContexts;
    return startTls(socket, { ...options, host, timeoutMs, contexts }, this.limits.signal);
  }

  /** Every status is a reply; `timeoutMs` covers each exchange to its last byte. */
  async request(address: string | URL, options: RequestOptions = {}): Promise<HttpReply> {
    const first = new URL(address);
    let url = first;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects += 1) {
      // Past its own origin, the destination is the remote party's choice.
      const own =
        url.origin === first.origin ? options : { ...options, chosenBy: undefined, headers: {} };
      let reply = await this.requestOnce(url, own);
      if (!options.pacedAs && this.holdsOff(reply)) {
        reply = await this.requestOnce(url, own);
        this.holdsOff(reply);
      }
      const [location] =
        reply.status >= 300 && reply.status < 400 ? (reply.headers.location ?? []) : [];
      const next =
        location && URL.canParse(location, url.href) ? new URL(location, url) : undefined;
      if (!next || options.json || options.form || !options.follows?.(next)) return reply;
      url = next;
    }
    throw new OutboundFailure(
      'malformed',
      `${first.host} redirected more than ${MAX_REDIRECTS} times.`,
    );
  }

  private async dnsServersAt(host: string, port: number): Promise<DnsServer[]> {
    const addresses = await this.destinations(host);
    return addresses.slice(0, ADDRESSES_TRIED).map((address) => ({ address, port }));
  }

  private async requireAllowed(host: string, aliasesLeft = MAX_ALIASES): Promise<void> {
    const refusal = this.limits.forbids(host);
    if (refusal) throw new OutboundFailure('forbidden', refusal);
    if (!this.limits.checksAliases || isIP(host) || aliasesLeft === 0) return;
    const [target] = (await this.lookup(host, 'CNAME')) ?? [];
    if (target) await this.requireAllowed(target, aliasesLeft - 1);
  }

  private holdsOff({ status, headers, url }: HttpReply): boolean {
    const [retryAfter] = headers['retry-after'] ?? [];
    if (!retryAfter || ![429, 503].includes(status)) return false;
    this.shared.pacing.hold(url.host, retryAfter);
    return true;
  }

  private async requestOnce(url: URL, options: RequestOptions): Promise<HttpReply> {
    const { chosenBy, verify = true, headers = {}, maxBytes = 1024 * 1024 } = options;
    const { timeoutMs = REPLY_WITHIN_MS, perSecond = 10 } = options;
    if (!['http:', 'https:'].includes(url.protocol)) {
      throw new OutboundFailure(
        'forbidden',
        `Only http and https addresses are fetched, not ${url.protocol}`,
      );
    }
    const { pacing } = this.shared;
    if (chosenBy === 'operator' && !options.pacedAs)
      await pacing.awaitSharedTurn(url.host, perSecond, this.limits.signal);
    else await pacing.awaitTurn(options.pacedAs ?? url.host, perSecond, this.limits.signal);
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutMs);
    const timed = this.within({ signal: deadline.signal });
    try {
      const socket =
        url.protocol === 'https:'
          ? await timed.connectTls(hostnameOf(url), Number(url.port || 443), { chosenBy, verify })
          : await timed.connect(hostnameOf(url), Number(url.port || 80), { chosenBy });
      return await exchange(socket, url, {
        headers,
        json: options.json,
        form: options.form,
        maxBytes,
        saveTo: options.saveTo,
        signal: timed.limits.signal,
      });
    } catch (error) {
      this.limits.signal.throwIfAborted();
      if (!deadline.signal.aborted) throw error;
      throw new OutboundFailure('timeout', `${url.host} did not answer in time.`);
    } finally {
      clearTimeout(timer);
    }
  }

  private async resolve(name: string, chosenBy: ChosenBy): Promise<string[]> {
    const { offline, hasOwnDns } = this.shared;
    if (name === 'localhost') return ['127.0.0.1', '::1'];
    // The operator's own services may be named in /etc/hosts, which only the system reads.
    if (chosenBy === 'operator' && !offline && !hasOwnDns) {
      const found = await systemLookup(name, { all: true }).catch(() => []);
      return found.sort((left, right) => left.family - right.family).map(({ address }) => address);
    }
    const [ipv4, ipv6] = await Promise.all([
      this.lookup(name, 'A'),
      this.lookup(name, 'AAAA').catch((error: unknown) => (hasFailed(error) ? error : null)),
    ]);
    if (!hasFailed(ipv6)) return [...(ipv4 ?? []), ...(ipv6 ?? [])];
    if (ipv4?.length) return ipv4;
    throw ipv6;
  }
}

export function openOutbound(
  settings: Pick<Settings, 'offline' | 'dnsServers' | 'allowCidrs' | 'extraRoots'>,
  turns?: SharedTurns,
): Outbound {
  const shared = {
    offline: settings.offline,
    hasOwnDns: settings.dnsServers.length > 0,
    lookup: dnsLookup(settings),
    resolvers: resolversOf(settings),
    policy: destinationPolicy(settings),
    pacing: new Pacing(turns),
    tlsContexts: tlsContexts(settings.extraRoots),
  };
  return new Outbound(shared, { signal: new AbortController().signal, forbids: () => undefined });
}
