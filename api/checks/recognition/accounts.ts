import { partsOf, type Recognised } from './recognised';

interface Platform {
  title: string;
  /** The first is the one that addresses are spelt with. */
  hosts: string[];
  /** Matches the start of a path that names an account. Its group is the handle. */
  account: RegExp;
  /** The site's own pages, share buttons among them, which sit where handles do. */
  reserved?: string;
}

const GIT_PLATFORMS: Platform[] = [
  {
    title: 'GitHub',
    hosts: ['github.com'],
    account: /^([a-z0-9][a-z0-9-]{0,38})/,
    reserved:
      'about apps collections contact enterprise explore features issues join login marketplace notifications orgs pricing pulls search security settings signup site sponsors topics trending user-attachments users',
  },
  {
    title: 'GitLab',
    hosts: ['gitlab.com'],
    account: /^(\w[\w.-]{0,254})/,
    reserved: 'api dashboard explore groups help projects search users',
  },
  {
    title: 'Bitbucket',
    hosts: ['bitbucket.org'],
    account: /^(\w[\w-]{0,61})/,
    reserved: 'account blog dashboard product repo site',
  },
  {
    title: 'Codeberg',
    hosts: ['codeberg.org'],
    account: /^(\w[\w.-]{0,39})/,
    reserved: 'api explore user',
  },
];

const PLATFORMS: Platform[] = [
  ...GIT_PLATFORMS,
  {
    title: 'X',
    hosts: ['x.com', 'twitter.com'],
    account: /^(\w{1,15})/,
    reserved:
      'compose explore hashtag home i intent login messages privacy search settings share tos',
  },
  {
    title: 'LinkedIn',
    hosts: ['linkedin.com'],
    account: /^(?:company|school|showcase|in)\/([\w%.&-]{2,200})/,
  },
  {
    title: 'Facebook',
    hosts: ['facebook.com', 'fb.com'],
    account: /^(?![\w.]+\.php|v\d+\.\d)([a-z0-9.-]{3,80})/,
    reserved:
      'about business dialog events groups hashtag help legal login pages people photo plugins policies policy privacy reel share sharer watch',
  },
  {
    title: 'Instagram',
    hosts: ['instagram.com'],
    account: /^([\w.]{1,30})/,
    reserved: 'about accounts direct embed.js explore legal p reel reels share stories tv',
  },
  {
    title: 'YouTube',
    hosts: ['youtube.com'],
    account: /^(?:@|c\/|user\/|channel\/)([\w.%-]{3,100})/,
  },
  { title: 'TikTok', hosts: ['tiktok.com'], account: /^@([\w.]{2,24})/ },
  { title: 'Threads', hosts: ['threads.com', 'threads.net'], account: /^@([\w.]{1,30})/ },
  { title: 'Bluesky', hosts: ['bsky.app'], account: /^profile\/([a-z0-9.:-]{3,253})/ },
  {
    title: 'Pinterest',
    hosts: ['pinterest.com'],
    account: /^(\w{3,30})/,
    reserved: 'business ideas login pin search today',
  },
];

/** What a git host shows under an account that is not one of its repositories. */
const ACCOUNT_PAGES = ['-', 'workspace'];

function locate(
  url: string,
  platforms: Platform[],
): { platform: Platform; path: string[] } | undefined {
  const parts = partsOf(url);
  if (!parts) return undefined;
  const site = parts.host.replace(/^(www|m|mobile|[a-z]{2}(-[a-z]{2})?)\.(?=.+\.)/, '');
  const platform = platforms.find(({ hosts }) => hosts.includes(site));
  return platform && { platform, path: parts.path };
}

/** The account that an address is, or is within: a post's author, or a repository's owner. */
export function accountOf(url: string): Recognised | undefined {
  const located = locate(url, PLATFORMS);
  if (!located) return undefined;
  const { platform, path } = located;
  const isGitHubOrganisation = platform.title === 'GitHub' && path[0] === 'orgs';
  const written = path.slice(isGitHubOrganisation ? 1 : 0).join('/');
  const [start, handle] = platform.account.exec(written.toLowerCase()) ?? [];
  if (!start || !handle || (written[start.length] ?? '/') !== '/') return undefined;
  if (platform.reserved?.split(' ').includes(handle)) return undefined;
  // A YouTube channel's id is the one handle in which case matters.
  const spelt = start.startsWith('channel/') ? written.slice(0, start.length) : start;
  return {
    value: `https://${platform.hosts[0]}/${spelt}`,
    facts: { account: { platform: platform.title, handle: spelt.slice(-handle.length) } },
  };
}

/** The repository that an address is, or is within. It takes a clone address too. */
export function repositoryOf(url: string): Recognised | undefined {
  const address = url.trim().replace(/^(?:ssh:\/\/)?git@([^:/]+)[:/]/, 'https://$1/');
  const located = locate(address, GIT_PLATFORMS);
  const account = accountOf(address);
  if (!located || !account || located.path[0] === 'orgs') return undefined;
  const { platform, path } = located;
  // GitLab nests groups, and ends a project's own path with a dash.
  const end = platform.title === 'GitLab' ? [...path, '-'].indexOf('-') : 2;
  const steps = path.slice(1, end).map((step) => step.toLowerCase().replace(/\.git$/, ''));
  const isName = (step: string): boolean =>
    /^[\w.-]{1,100}$/.test(step) && !ACCOUNT_PAGES.includes(step);
  if (steps.length === 0 || !steps.every(isName)) return undefined;
  return { value: [account.value, ...steps].join('/'), facts: {} };
}
