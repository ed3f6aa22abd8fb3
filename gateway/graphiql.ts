import { renderGraphiQL } from '@graphql-yoga/render-graphiql';
import type { GraphiQLOptions } from 'graphql-yoga';

export const EXAMPLE_QUERIES = [
  `# Uses the web app's login, or
# this under Headers:
# {"Authorization": "Bearer …"}
query Risks {
  viewer {
    email
  }
  risks(
    first: 10
    filter: {
      statuses: [OPEN, INVESTIGATING]
    }
  ) {
    totalCount
    nodes {
      id
      name
      severity
      status
      assetName
      assignee {
        name
      }
      company {
        name
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
`,
  `query Assets {
  assets(
    first: 10
    filter: {
      types: [DOMAIN, SUB_DOMAIN]
    }
  ) {
    totalCount
    nodes {
      value
      type
      severity
      riskCount
      lastSeenAt
    }
  }
}
`,
  `query Takedowns {
  takedowns(first: 10) {
    nodes {
      url
      status
      liveness
      risk {
        name
      }
    }
  }
}
`,
  `query People {
  people(
    first: 10
    sort: { key: THREAT_SCORE }
  ) {
    nodes {
      name
      department
      threatScore {
        grade
      }
      risks(first: 3) {
        nodes {
          name
        }
      }
    }
  }
}
`,
  `query Suppliers {
  suppliers(
    first: 10
    sort: { key: SCORE }
  ) {
    nodes {
      name
      domain
      businessImpact
      threatScore {
        value
        grade
      }
    }
  }
}
`,
  `# Send the cursor back as $after,
# for what has changed since.
query Sync($after: String) {
  changes(
    first: 10
    after: $after
    filter: { types: [RISK] }
  ) {
    cursor
    hasMore
    changes {
      action
      nodeUuid
      node {
        ... on Risk {
          name
          status
        }
      }
    }
  }
}
`,
  `# Run this, and then change
# a risk in the web app.
subscription Live {
  riskChanged {
    name
    status
  }
}
`,
  `query Scores {
  companies(sort: { key: THREAT_SCORE }) {
    nodes {
      name
      threatScore {
        value
        grade
        terms {
          name
          points
        }
      }
    }
  }
}
`,
  `# Paste the id of a risk
# from the first tab.
mutation Investigate {
  riskStatusChange(
    input: {
      ids: ["…"]
      status: INVESTIGATING
    }
  ) {
    risks {
      name
      status
    }
    userErrors {
      code
      field
      message
    }
  }
}
`,
];

export const GRAPHIQL_OPTIONS: GraphiQLOptions = {
  title: 'Parapet GraphiQL',
  credentials: 'same-origin',
  subscriptionsProtocol: 'SSE',
  defaultTabs: EXAMPLE_QUERIES.map((query) => ({ query })),
};

// Mutations need the XSRF header, which only a page of this origin can copy from the cookie.
const SEND_XSRF_TOKEN = `<script>
  const plainFetch = window.fetch;
  const xsrfToken = () => document.cookie.match(/(?:^|; )XSRF-TOKEN=([^;]*)/)?.[1];
  window.fetch = async (resource, options = {}) => {
    const url = new URL(resource.url ?? resource, location.href);
    if (url.origin !== location.origin) return plainFetch(resource, options);
    if (!xsrfToken()) await plainFetch('/sanctum/csrf-cookie');
    const headers = new Headers(options.headers);
    headers.set('X-XSRF-TOKEN', xsrfToken());
    return plainFetch(resource, { ...options, headers });
  };
</script>`;

const ROOM_FOR_TABS = `<style>
  @media (max-width: 1200px) { .graphiql-container .graphiql-logo { display: none } }
</style>`;

/** The whole IDE in one page, with nothing from a CDN. */
export function renderIde(options?: GraphiQLOptions): string {
  return renderGraphiQL(options).replace('<head>', `<head>${SEND_XSRF_TOKEN}${ROOM_FOR_TABS}`);
}
