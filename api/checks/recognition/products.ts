/** The signs of one product. The first group of a pattern, where it has one, is the version. */
export interface Product {
  name: string;
  /** By lower-case header name. */
  headers?: Record<string, RegExp>;
  /** The name of a cookie that it sets. */
  cookie?: RegExp;
  /** The content of `<meta name="generator">`. */
  generator?: RegExp;
  /** The address of a script or a style sheet. */
  resource?: RegExp;
  /** An attribute in the markup, written as `name=value`. */
  attribute?: RegExp;
  /** What a port greets with. */
  banner?: RegExp;
}

const VERSION = String.raw`(\d{1,5}(?:\.\d{1,6}){0,3}(?:p\d+|[a-z](?![a-z]))?)`;
const DOTTED = String.raw`(\d{1,3}(?:\.\d{1,4}){1,3})`;

/** A name, and then perhaps a version: `nginx/1.22.1`, `OpenSSH_9.2p1`, `WordPress 6.4`. */
function named(name: string): RegExp {
  return new RegExp(String.raw`\b${name}(?![a-z-])(?:[/ _(]v?${VERSION})?`, 'i');
}

/** A library's own file or package: `vue-3.4.1.js`, `vue.min.js?v=3.4.1`, `/vue@3.4.1/`. */
function library(name: string): RegExp {
  const file = String.raw`(?:\.(?:bundle|global|production|prod|slim|min))*\.(?:js|css)\b`;
  const spellings = [
    String.raw`(?:\.js)?[@/]${DOTTED}/`,
    `[-.]${DOTTED}${file}`,
    // WordPress gives the library's version as `ver`. Other parameters only defeat caches.
    String.raw`${file}(?:\?ver=${DOTTED})?`,
  ];
  return new RegExp(`(?:^|/)${name}(?:${spellings.join('|')})`, 'i');
}

const PRESENT = /^/;
const BARE_VERSION = new RegExp(`^${VERSION}?`);
const server = (name: string): Product['headers'] => ({ server: named(name) });
const poweredBy = (name: string): Product['headers'] => ({ 'x-powered-by': named(name) });

export const PRODUCTS: Record<string, Product[]> = {
  'Web server': [
    { name: 'nginx', headers: server('nginx') },
    { name: 'Apache HTTP Server', headers: server('Apache(?! Tomcat)') },
    { name: 'Microsoft IIS', headers: server('Microsoft-IIS') },
    { name: 'LiteSpeed', headers: server('LiteSpeed') },
    { name: 'OpenResty', headers: server('openresty') },
    { name: 'Caddy', headers: server('Caddy') },
    { name: 'lighttpd', headers: server('lighttpd') },
    { name: 'Apache Tomcat', headers: { server: /Apache-Coyote|Apache Tomcat(?:\/([\d.]+))?/ } },
    { name: 'Jetty', headers: server('Jetty') },
    { name: 'Gunicorn', headers: server('gunicorn') },
    { name: 'Uvicorn', headers: server('uvicorn') },
    { name: 'Kestrel', headers: server('Kestrel') },
  ],
  'Proxy or CDN': [
    { name: 'Cloudflare', headers: { 'cf-ray': PRESENT } },
    { name: 'Amazon CloudFront', headers: { 'x-amz-cf-id': PRESENT } },
    { name: 'Fastly', headers: { 'x-fastly-request-id': PRESENT } },
    { name: 'Akamai', headers: server('AkamaiGHost') },
    { name: 'Varnish', headers: { via: named('Varnish'), 'x-varnish': PRESENT } },
    { name: 'Envoy', headers: server('envoy') },
    { name: 'Squid', headers: server('squid') },
    { name: 'F5 BIG-IP', headers: server('BigIP'), cookie: /^BIGipServer/ },
    { name: 'Citrix NetScaler', cookie: /^NSC_/ },
  ],
  'Language or runtime': [
    { name: 'PHP', headers: { ...poweredBy('PHP'), ...server('PHP') }, cookie: /^PHPSESSID$/ },
    { name: 'Java', cookie: /^JSESSIONID$/ },
    { name: 'Python', headers: server('Python') },
    { name: 'OpenSSL', headers: server('OpenSSL') },
    { name: 'Adobe ColdFusion', cookie: /^CFTOKEN$/ },
  ],
  'Web framework': [
    {
      name: 'ASP.NET',
      headers: { 'x-aspnet-version': BARE_VERSION, 'x-powered-by': /ASP\.NET/ },
      cookie: /^(?:ASP\.NET_SessionId$|\.AspNetCore\.)/,
    },
    { name: 'Express', headers: poweredBy('Express') },
    { name: 'Next.js', headers: poweredBy(String.raw`Next\.js`), resource: /\/_next\/static\// },
    { name: 'Nuxt', resource: /\/_nuxt\//, attribute: /^id=__nuxt$/ },
    { name: 'Laravel', cookie: /^laravel[_-]session$/ },
    { name: 'Django', attribute: /^name=csrfmiddlewaretoken$/, cookie: /^django_language$/ },
    { name: 'Ruby on Rails', attribute: /^content=authenticity_token$/ },
    { name: 'CodeIgniter', cookie: /^ci_session$/ },
    { name: 'Werkzeug', headers: server('Werkzeug') },
  ],
  'Content management': [
    { name: 'WordPress', generator: named('WordPress'), resource: /\/wp-(?:content|includes)\// },
    {
      name: 'Drupal',
      generator: named('Drupal'),
      headers: { 'x-generator': named('Drupal'), 'x-drupal-cache': PRESENT },
    },
    { name: 'Joomla', generator: named('Joomla!?') },
    { name: 'TYPO3', generator: named('TYPO3') },
    { name: 'Ghost', generator: named('Ghost') },
    { name: 'Hugo', generator: named('Hugo') },
    { name: 'Jekyll', generator: named('Jekyll') },
    { name: 'MediaWiki', generator: named('MediaWiki') },
    { name: 'Wix', headers: { 'x-wix-request-id': PRESENT } },
    { name: 'Squarespace', headers: server('Squarespace') },
  ],
  'Online shop': [
    { name: 'WooCommerce', generator: named('WooCommerce') },
    { name: 'Shopify', headers: { 'x-shopid': PRESENT }, cookie: /^_shopify_/ },
    { name: 'Magento', attribute: /^type=text\/x-magento-init$/ },
    { name: 'PrestaShop', cookie: /^PrestaShop-/ },
  ],
  'Browser library': [
    { name: 'jQuery', resource: library('jquery') },
    { name: 'jQuery UI', resource: library('jquery-?ui') },
    { name: 'Bootstrap', resource: library('bootstrap') },
    { name: 'React', resource: library('react(?:-dom)?'), attribute: /^data-reactroot=/ },
    { name: 'Vue.js', resource: library('vue'), attribute: /^data-v-(?:app|[\da-f]{8})=/ },
    { name: 'Angular', attribute: new RegExp(`^ng-version=${DOTTED}`) },
    { name: 'AngularJS', attribute: /^(?:data-)?ng-app=/ },
    { name: 'Lodash', resource: library('lodash') },
  ],
  'Business application': [
    { name: 'Jenkins', headers: { 'x-jenkins': BARE_VERSION } },
    { name: 'GitLab', cookie: /^_gitlab_session$/ },
    { name: 'Grafana', attribute: /^class=.*\bapp-grafana\b/ },
    { name: 'Kibana', headers: { 'kbn-version': BARE_VERSION, 'kbn-name': PRESENT } },
    { name: 'Confluence', headers: { 'x-confluence-request-time': PRESENT } },
    { name: 'Jira', attribute: /^id=jira$/ },
    { name: 'Microsoft Exchange', headers: { 'x-owa-version': BARE_VERSION } },
    { name: 'Microsoft SharePoint', headers: { microsoftsharepointteamservices: BARE_VERSION } },
    { name: 'Nextcloud', cookie: /nc_sameSiteCookie/ },
    { name: 'Roundcube', cookie: /^roundcube_sessid$/ },
    { name: 'phpMyAdmin', cookie: /^(?:__Secure-)?(?:phpMyAdmin|pma_lang)/ },
  ],
  'Remote access': [
    { name: 'OpenSSH', banner: named('OpenSSH(?:_for_Windows)?') },
    { name: 'Dropbear', banner: named('dropbear') },
  ],
  'Mail server': [
    { name: 'Postfix', banner: /\bE?SMTP Postfix\b/ },
    { name: 'Exim', banner: named('E?SMTP Exim') },
    { name: 'Sendmail', banner: named('E?SMTP Sendmail') },
    { name: 'Dovecot', banner: /\bDovecot\b/ },
  ],
  'File transfer': [
    { name: 'vsftpd', banner: named('vsFTPd') },
    { name: 'ProFTPD', banner: named('ProFTPD') },
    { name: 'Pure-FTPd', banner: /\bPure-FTPd\b/ },
    { name: 'FileZilla Server', banner: named('FileZilla Server(?: version)?') },
  ],
  Database: [
    { name: 'MariaDB', banner: new RegExp(`^MySQL (?:5\\.5\\.5-)?${DOTTED}-MariaDB`) },
    { name: 'MySQL', banner: new RegExp(`^MySQL ${DOTTED}`) },
  ],
};
