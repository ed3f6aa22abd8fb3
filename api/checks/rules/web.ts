import type { Rule } from '../engine/verdicts';

export const NO_HTTPS_REDIRECT: Rule = {
  key: 'web-no-https-redirect',
  name: 'Site is served over plain HTTP',
  severity: 'medium',
  riskType: 'misconfiguration',
  description:
    'The site answers over HTTP instead of sending visitors to HTTPS. Anyone on the network between them can read and change the pages, and whatever is typed into them.',
  solution:
    'Serve the site over HTTPS, and answer every HTTP request with a redirect to it. In nginx: return 301 https://$host$request_uri;',
};

export const NO_HSTS: Rule = {
  key: 'web-no-hsts',
  name: 'Site does not insist on HTTPS (HSTS)',
  severity: 'low',
  riskType: 'misconfiguration',
  description:
    'The site sends no Strict-Transport-Security header that is in force. A browser may then try plain HTTP first, where someone on the same network can keep it.',
  solution:
    'Send "Strict-Transport-Security: max-age=31536000" on every HTTPS response. Add includeSubDomains once every name below this one has HTTPS.',
  links: ['https://www.rfc-editor.org/rfc/rfc6797'],
};

export const FRAMEABLE: Rule = {
  key: 'web-frameable',
  name: 'Page can be framed by other sites',
  severity: 'low',
  riskType: 'misconfiguration',
  description:
    'Any site can show this page in a hidden frame, and trick a visitor into clicking on it (clickjacking).',
  solution:
    'Send "Content-Security-Policy: frame-ancestors \'self\'", listing any other site that is meant to embed the page, or "X-Frame-Options: SAMEORIGIN".',
};

export const NO_CSP: Rule = {
  key: 'web-no-csp',
  name: 'Page has no Content Security Policy',
  severity: 'informational',
  riskType: 'misconfiguration',
  description:
    'Nothing limits where the page may load scripts from. That is no flaw by itself, but a policy lessens the harm if someone manages to inject a script.',
  solution:
    'Try a policy such as "default-src \'self\'" in a Content-Security-Policy-Report-Only header, add the sources that the page needs, and then send it as Content-Security-Policy.',
};

export const NO_NOSNIFF: Rule = {
  key: 'web-no-nosniff',
  name: 'Browsers may guess content types',
  severity: 'informational',
  riskType: 'misconfiguration',
  description:
    'Without X-Content-Type-Options, a browser may treat a file as another type than the server declared, such as an upload as a script.',
  solution: 'Send "X-Content-Type-Options: nosniff" on every response.',
};

export const COOKIE_NOT_SECURE: Rule = {
  key: 'web-cookie-not-secure',
  name: 'Session cookie lacks the Secure flag',
  severity: 'medium',
  riskType: 'misconfiguration',
  description:
    'Browsers will also send this cookie over plain HTTP, where someone on the same network can copy it and take over the session.',
  solution:
    "Add the Secure attribute in the application's session settings. In PHP: session.cookie_secure = 1. Behind a proxy, also tell the application that it is reached over HTTPS.",
};

export const COOKIE_NOT_HTTP_ONLY: Rule = {
  key: 'web-cookie-not-http-only',
  name: 'Session cookie lacks the HttpOnly flag',
  severity: 'low',
  riskType: 'misconfiguration',
  description:
    'Scripts on the page can read this cookie, so one injected script is enough to steal a session.',
  solution:
    "Add the HttpOnly attribute in the application's session settings. In PHP: session.cookie_httponly = 1.",
};

export const DIRECTORY_LISTING: Rule = {
  key: 'web-directory-listing',
  name: 'Directory listing is on',
  severity: 'medium',
  riskType: 'information-exposure',
  description:
    'The server lists the files in a folder to anyone, including those that nothing links to.',
  solution:
    'Turn listing off. In nginx: autoindex off; In Apache: Options -Indexes. In IIS, disable Directory Browsing. Then remove any listed file that should not be public.',
};

export const ADMIN_LOGIN: Rule = {
  key: 'web-admin-login',
  name: 'Administration page is public',
  severity: 'medium',
  riskType: 'exposed-service',
  description:
    "The site's front page is that of an administration tool. Anyone can try passwords on it, and attack it as soon as a flaw in the product is known.",
  solution:
    'Allow only known addresses, or put it behind a VPN or an authenticating proxy. If it must stay public, require a second factor and keep it up to date.',
};

export const VPN_LOGIN: Rule = {
  key: 'web-vpn-login',
  name: 'VPN login page is public',
  severity: 'informational',
  riskType: 'reconnaissance',
  description:
    'This is the login page of a remote-access gateway. It is usually public on purpose, but such gateways are among the first things that attackers try.',
  solution:
    "Confirm that it is still needed. Require a second factor for every account, and install the vendor's security updates as they appear.",
};
