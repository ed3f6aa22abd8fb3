/**
 * The breach list names no industry, so one is read from the words that describe the victim.
 * Words that also describe what was leaked, such as "bank" in "bank account", are narrowed.
 */
const WORDS: Record<string, string> = {
  'Accounting and Audit':
    'accounting|accountan(ts?|cy)|bookkeeping|tax (preparation|software|service)',
  Aerospace: 'aerospace|aviation|aircraft',
  'Agriculture and Fishing': 'agricultur(e|al)|farming|fisher(y|ies)',
  Automotive:
    'automotive|car (maker|manufacturer|dealer|dealership|rental|marketplace)|auto parts|motorcycles?',
  Banking:
    'banking|bank(?! (account|card|details|statement))|credit union|lend(er|ing)|loans?|mortgages?',
  Biotechnology: 'biotech(nology)?|genetic testing|DNA testing',
  'Charities and Non-profits': 'charit(y|ies|able)|non-?profit|fundraising',
  Chemicals: 'chemicals?',
  Construction: 'construction|home ?builder',
  Consulting: 'consult(ing|ancy)',
  'Consumer Goods': 'consumer (goods|electronics)|cosmetics|toy ?(maker|company)|appliances',
  Cryptocurrency: 'crypto(currency|currencies)?|bitcoin|ethereum|blockchain|NFTs?',
  'Cyber Security':
    '(cyber ?|computer |information )security (firm|company|vendor)|anti-?virus|VPN (service|provider)',
  Defence: 'defen[cs]e (contractor|industry)|military|armed forces',
  Education:
    'educational|education (platform|service|company|provider|technology|website|site)|e-?learning|learning (platform|app|service|website)|universit(y|ies)|tutoring|online courses?',
  Energy: 'energy|electricity|solar|power (company|grid|plant)',
  Engineering: '(?<!social |reverse )engineering',
  'Food and Drink': 'food|restaurants?|grocery|pizza|beverages?|recipes?',
  Gambling: 'gambling|casinos?|betting|poker|lottery',
  Games: 'gam(e|es|ing|ers)|MMO(RPG)?|Minecraft',
  Government: 'government(?![ -]issued| IDs?)|ministry|municipal(ity)?|electoral|city council',
  Healthcare: 'health ?(care|department|service)|hospitals?|medical|patients?|clinics?',
  'Hospitality and Travel': 'hotels?|travel|airlines?|resorts?|hospitality|cruises?',
  Insurance: '(?<!social |national )insurance|insurer',
  'Investment and Asset Management':
    'invest(ment|ing|ors?)|trading (platform|app|service)|brokerage|wealth management',
  'IT Services':
    'hosting (provider|company|service|platform)|web host(ing)?|managed services?|cloud (provider|services?)|IT services',
  Legal: 'law firm|legal (services?|firm|practice)|solicitors',
  'Logistics and Shipping':
    'logistics|courier|freight|shipping (company|firm|service)|delivery (service|company)',
  Manufacturing: 'manufactur(er|ing)',
  'Marketing and Advertising': 'marketing|advertising|lead generation',
  'Media and Entertainment':
    'entertainment|media (company|group)|streaming|music|movies?|newspaper|publisher|broadcaster|news (site|website|outlet)',
  'Mining and Metals': 'mining (company|firm)|steel|metals',
  'Oil and Gas': 'oil and gas|petroleum|refinery',
  Payments:
    'payments? (provider|processor|platform|service|company|app|gateway)|fintech|money transfer',
  Pharmaceuticals: 'pharmac(y|ies|euticals?)',
  Property: 'real estate|property (website|site|portal|management|listings?)|estate agents?',
  Recruitment: 'recruit(ment|ing)|job (site|board|portal|search|seekers?)|staffing',
  Research: 'research (institute|firm|company|platform|organisation)|laborator(y|ies)',
  'Retail and E-commerce':
    'retail(er|ers)?|e-?commerce|(?<!app |play |data |to )stores?|shop|marketplace|supermarket|shopping|fashion|clothing',
  Semiconductors: 'semiconductors?|chip ?maker',
  Software:
    'software (company|firm|vendor|maker|provider|developer|development|platform)|SaaS|developer (platform|tools)',
  Sport: 'sports?|cricket|football|soccer|fitness|athletics?',
  Telecommunications:
    'telecom(s|munications?)?|telco|mobile (carrier|operator|network)|internet service provider|ISP|broadband',
  Transport: 'transport(ation)?|railways?|taxis?|ride-?(sharing|hailing)|bus (company|operator)',
  'Water and Utilities': 'utilit(y|ies) (company|provider)|water (company|supplier|utility)',
};

const PATTERNS = Object.entries(WORDS).map(
  ([industry, words]) => [industry, new RegExp(`\\b(?:${words})\\b`, 'i')] as const,
);

/** Only the first sentence counts: it says who was breached, and the rest what was taken. */
export function industriesIn(description: string): string[] {
  const [opening = ''] = description.split(/(?<=[a-z]{2}[.!?])\s+(?=[A-Z])/, 1);
  return PATTERNS.filter(([, pattern]) => pattern.test(opening)).map(([industry]) => industry);
}
