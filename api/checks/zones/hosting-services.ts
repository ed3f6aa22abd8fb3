export interface HostingService {
  name: string;
  /** An alias's target is one of these, or under one. `*` is any part of a label. */
  suffixes: string[];
  /** All are on its error page for a name that no customer has. Without any, NXDOMAIN shows that. */
  texts?: string[];
  /** Whether a stranger can claim it depends on things that cannot be seen from outside. */
  isConditional?: boolean;
}

export const HOSTING_SERVICES: HostingService[] = [
  { name: 'AWS Elastic Beanstalk', suffixes: ['elasticbeanstalk.com'] },
  { name: 'Discourse', suffixes: ['trydiscourse.com'] },
  {
    name: 'Microsoft Azure',
    suffixes: [
      'azure-api.net',
      'azurecontainer.io',
      'azurecr.io',
      'azureedge.net',
      'azurehdinsight.net',
      'azurewebsites.net',
      'blob.core.windows.net',
      'cloudapp.azure.com',
      'cloudapp.net',
      'database.windows.net',
      'redis.cache.windows.net',
      'search.windows.net',
      'servicebus.windows.net',
    ],
  },
  {
    name: 'AWS S3',
    suffixes: ['s3', 's3.*-*', 's3.dualstack.*', 's3-website-*', 's3-website.*', 's3-*-*-*'].map(
      (endpoint) => `${endpoint}.amazonaws.com`,
    ),
    texts: ['NoSuchBucket'],
  },
  { name: 'Bitbucket', suffixes: ['bitbucket.io'], texts: ['Repository not found'] },
  { name: 'Ghost', suffixes: ['ghost.io'], texts: ['Failed to resolve DNS path for this host'] },
  { name: 'HatenaBlog', suffixes: ['hatenablog.com'], texts: ['Blog is not found'] },
  {
    name: 'Help Scout',
    suffixes: ['helpscoutdocs.com'],
    texts: ['No settings were found for this company'],
  },
  {
    name: 'JetBrains YouTrack',
    suffixes: ['youtrack.cloud', 'myjetbrains.com'],
    texts: ['is not a registered InCloud YouTrack'],
  },
  { name: 'Pantheon', suffixes: ['pantheonsite.io'], texts: ['404', 'unknown site'] },
  { name: 'Surge', suffixes: ['surge.sh'], texts: ['project not found'] },
  { name: 'SurveySparrow', suffixes: ['surveysparrow.com'], texts: ['Account not found'] },
  { name: 'Uberflip', suffixes: ['read.uberflip.com'], texts: ['does not provide a hub'] },
  {
    name: 'GitHub Pages',
    suffixes: ['github.io'],
    texts: ['a GitHub Pages site here'],
    isConditional: true,
  },
  {
    name: 'Heroku',
    suffixes: ['herokuapp.com', 'herokudns.com'],
    texts: ['No such app'],
    isConditional: true,
  },
];

const PATTERNS = HOSTING_SERVICES.map((service) => {
  const suffixes = service.suffixes.join('|').replaceAll('.', '\\.').replaceAll('*', '[^.]+');
  return { service, pattern: new RegExp(`(^|\\.)(${suffixes})$`) };
});

export function serviceAt(target: string): HostingService | undefined {
  return PATTERNS.find(({ pattern }) => pattern.test(target))?.service;
}

export function showsUnclaimed({ texts }: HostingService, page: string): boolean {
  const lowered = page.toLowerCase();
  return texts?.every((text) => lowered.includes(text.toLowerCase())) ?? false;
}
