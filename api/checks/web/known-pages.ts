import { absent, present, type Rule, type Verdict } from '../engine/verdicts';
import { ADMIN_LOGIN, DIRECTORY_LISTING, VPN_LOGIN } from '../rules/web';
import { seenOn, type FrontPage } from './front-page';

/** Both must match, so that a page which only speaks of a product is not taken for it. */
type KnownPage = [what: string, title: RegExp, markup: RegExp];

const ANY = /^/;

const LISTINGS: KnownPage[] = [
  [
    'a listing of files',
    /^Index of \//,
    /href="(\.\.\/|\?C=N)|>\s?Parent Directory<|<h1>Index of \//,
  ],
  ['a listing of files', /^Directory listing for \//i, /<h1>Directory listing for /i],
  ['a listing of files', / - \/$/, /<\/H1><hr>\s*<pre>/],
];

const ADMIN_PAGES: KnownPage[] = [
  ['phpMyAdmin', /phpMyAdmin/, /name="pma_username"/],
  ['Adminer', /Adminer$/, /name=["']auth\[username\]/],
  ['pgAdmin', /^pgAdmin 4$/, /\/static\/|pgadmin/],
  ['Jenkins', /\[Jenkins\]$|- Jenkins$/, /j_username|data-rooturl=/],
  ['Grafana', /^Grafana$/, /grafanaBootData/],
  ['Kibana', /^(Kibana|Elastic)$/, /<kbn-injected-metadata/],
  ['Portainer', /^Portainer$/, /ng-app="portainer"/],
  ['RabbitMQ management', /^RabbitMQ Management$/, /js\/main\.js/],
  ['Webmin', /^Login to Webmin$/, /session_login\.cgi/],
  ['cPanel or WHM', /^(cPanel|WHM) Login$/, /id="login_form"/],
  ['Plesk', /^Plesk (Obsidian|Onyx) \d/, /login_up|plesk-ui/],
  ['Proxmox VE', /Proxmox Virtual Environment$/, /pvemanagerlib\.js/],
  ['pfSense', /Login$/, /name="usernamefld"/],
  ['MikroTik RouterOS', /^RouterOS/, /webfig/i],
];

const VPN_PAGES: KnownPage[] = [
  ['Fortinet SSL VPN', ANY, /action="\/remote\/logincheck"|top\.location="\/remote\/login/],
  ['Palo Alto GlobalProtect', /^GlobalProtect Portal$/, /global-protect|login\.esp/],
  ['Cisco Secure Client', ANY, /(action="|location\.replace\(")\/\+(webvpn|CSCOE)\+\//],
  ['Ivanti Connect Secure', ANY, /(src|href)="\/dana-na\//],
  ['Citrix Gateway', /^(Citrix|NetScaler) Gateway$/, /\/vpn\/|LogonPoint|receiver\//],
  ['SonicWall Virtual Office', /Virtual Office$/, /sonicwall/i],
  ['OpenVPN Access Server', /^OpenVPN (CWS|Connect|Access Server)$/, /type="password"/],
  ['Remote Desktop Web Access', ANY, /name="DomainUserName"/],
];

const KINDS: [rule: Rule, pages: KnownPage[]][] = [
  [DIRECTORY_LISTING, LISTINGS],
  [ADMIN_LOGIN, ADMIN_PAGES],
  [VPN_LOGIN, VPN_PAGES],
];

export const CONTENT_RULES = KINDS.map(([rule]) => rule);

export function contentVerdicts(page: FrontPage): Verdict[] {
  const { reply, title, text, target } = page;
  // These are about the request, and not about what is there.
  if (reply.status >= 400 && ![401, 403, 404, 410].includes(reply.status)) return [];
  return KINDS.flatMap(([rule, pages]) => {
    const known = pages.find(([, titled, marked]) => titled.test(title) && marked.test(text));
    if (known && !target) return [present(rule, seenOn(page, `The front page is ${known[0]}.`))];
    const evidence = `The front page answers with status ${reply.status}, and is no such page.`;
    return absent(rule, seenOn(page, evidence));
  });
}
