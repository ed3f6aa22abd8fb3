import Bowser from 'bowser';

/** A User-Agent header as a person would say it: "Firefox on Linux". */
export function describeBrowser(userAgent: string | null | undefined): string | null {
  if (!userAgent) return null;
  const { browser, os } = Bowser.parse(userAgent);
  return [browser.name, os.name].filter(Boolean).join(' on ') || userAgent.slice(0, 60);
}
