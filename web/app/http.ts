const DETOURS = new Map([
  ['UNAUTHENTICATED', '/login'],
  // The login screen leads on to the challenge.
  ['MFA_CHALLENGE_REQUIRED', '/login'],
  ['PASSWORD_CHANGE_REQUIRED', '/change-password'],
  ['MFA_SETUP_REQUIRED', '/add-mfa'],
]);

/** A request that the server refused, or that never reached it. */
export class RequestError extends Error {
  /** The screen that has to come first, if that is why. */
  readonly detour: string | undefined;

  constructor(
    readonly code: string,
    message: string,
    readonly fields: Partial<Record<string, string[]>> = {},
  ) {
    super(message);
    this.detour = takeDetour(code);
  }
}

/** Sent to the window when the server will do nothing more until the user has been to a screen. */
export const DETOUR = 'parapet:detour';

/** Leaves for the screen that an error's code calls for, if any, and names it. */
export function takeDetour(code: string): string | undefined {
  const detail = DETOURS.get(code);
  if (detail) window.dispatchEvent(new CustomEvent(DETOUR, { detail }));
  return detail;
}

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
