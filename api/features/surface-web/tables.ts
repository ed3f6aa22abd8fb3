import type { Generated } from 'kysely';

export const MENTION_KINDS = ['news', 'leak_site'] as const;

/** Where a company was named. */
export interface Mention {
  kind: (typeof MENTION_KINDS)[number];
  title: string;
  /** The words around the name. */
  excerpt: string;
  /** The news feed, or the ransomware group. */
  publisher: string;
  /** Null for a leak site, which is never linked to. */
  url: string | null;
  /** The name, domain or term that was found. */
  matched: string;
  published_at: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    news_feeds: {
      uuid: Generated<string>;
      name: string;
      url: string;
      enabled: Generated<boolean>;
      is_demo: Generated<boolean>;
      last_checked_at: string | null;
      last_succeeded_at: string | null;
      last_error: string | null;
      created_at: Generated<string>;
    };
    news_articles: {
      uuid: Generated<string>;
      feed_uuid: string;
      url: string;
      url_hash: string;
      title: string;
      body: string;
      /** Title and body as `folded` spells them. */
      search_text: string;
      published_at: string;
      created_at: string;
    };
    mentions: Mention & { uuid: Generated<string>; company_uuid: string; risk_uuid: string };
  }
}
