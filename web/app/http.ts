/** A request that the server refused, or that never reached it. */
export class RequestError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
    if (code === 'UNAUTHENTICATED') window.dispatchEvent(new Event(SIGNED_OUT));
  }
}

/** Sent to the window when the server no longer knows the user. */
export const SIGNED_OUT = 'parapet:signed-out';

export function offline(): RequestError {
  return new RequestError('OFFLINE', 'API is currently offline. Please wait for reconnection.');
}

function xsrfCookie(): string | undefined {
  return /(?:^|; )XSRF-TOKEN=([^;]+)/.exec(document.cookie)?.[1];
}

/** The headers that prove a write comes from this app. */
export async function writeHeaders(): Promise<Record<string, string>> {
  if (!xsrfCookie()) await fetch('/sanctum/csrf-cookie');
  return { 'X-XSRF-TOKEN': xsrfCookie() ?? '', 'X-Requested-With': 'XMLHttpRequest' };
}
