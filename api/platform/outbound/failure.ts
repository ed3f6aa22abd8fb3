import { codeOf } from '../error-codes';

const IS_WORTH_RETRYING = {
  /** The destination policy, or the caller's own limits, said no. Nothing was sent. */
  forbidden: false,
  /** The name does not exist, or has no address. */
  unresolved: false,
  /** The host answered that nothing listens there. */
  refused: false,
  /** The peer does not speak the protocol, or sent something that cannot be used. */
  malformed: false,
  too_large: false,
  /** The service asks for a longer wait than is reasonable now. */
  throttled: false,
  timeout: true,
  /** SERVFAIL, a 5xx, a reset, no route. */
  unavailable: true,
};

export type FailureKind = keyof typeof IS_WORTH_RETRYING;

/** Why something outside could not be reached or read. The message is fit to show to a user. */
export class OutboundFailure extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
  ) {
    super(message);
  }

  get isWorthRetrying(): boolean {
    return IS_WORTH_RETRYING[this.kind];
  }
}

export function hasFailed(error: unknown, ...kinds: FailureKind[]): error is OutboundFailure {
  return error instanceof OutboundFailure && (kinds.length === 0 || kinds.includes(error.kind));
}

/** Puts an error from a socket or from the HTTP client into our own words. */
export function failureOf(error: unknown, peer: string): OutboundFailure {
  if (error instanceof OutboundFailure) return error;
  const code = codeOf(error);
  if (code === 'ECONNREFUSED')
    return new OutboundFailure('refused', `${peer} refused the connection.`);
  if (/TIME(D_?)?OUT/.test(code))
    return new OutboundFailure('timeout', `${peer} did not answer in time.`);
  if (/CERT|SIGNATURE/.test(code)) {
    return new OutboundFailure(
      'malformed',
      `${peer} has a certificate that is not trusted (${code}).`,
    );
  }
  if (
    /^(ERR_SSL|HPE_|EPROTO$)|OVERFLOW/.test(code) ||
    (error instanceof Error && error.name === 'HTTPParserError')
  ) {
    return new OutboundFailure('malformed', `${peer} sent a reply that could not be understood.`);
  }
  return new OutboundFailure(
    'unavailable',
    `The connection to ${peer} failed${code && ` (${code})`}.`,
  );
}
