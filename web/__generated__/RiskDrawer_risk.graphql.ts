/**
 * @generated SignedSource<<1ea5de2b2a26e5384361b5847e1dde22>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AssetType = "DOMAIN" | "GIT_REPOSITORY" | "IP_ADDRESS" | "IP_RANGE" | "PORT" | "SOCIAL_MEDIA_ACCOUNT" | "SOFTWARE" | "STORAGE_BUCKET" | "SUB_DOMAIN" | "WEB_APPLICATION";
export type RiskKind = "COMPANY_DOMAIN" | "DARK_WEB_SEARCH_RESULT" | "INTELLIGENCE" | "LEAKED_CREDENTIAL" | "LOGO_SEARCH" | "NEWS_ARTICLE" | "VULNERABILITY";
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type RiskDrawer_risk$data = {
  readonly asset: {
    readonly host: {
      readonly type: AssetType;
    } | null | undefined;
    readonly type: AssetType;
  } | null | undefined;
  readonly assetName: string | null | undefined;
  readonly company: {
    readonly uuid: string;
  } | null | undefined;
  readonly darkWebResult: {
    readonly matched: string;
    readonly sample: string;
    readonly searchTerm: {
      readonly id: string;
    } | null | undefined;
    readonly source: string;
    readonly url: string | null | undefined;
  } | null | undefined;
  readonly details: {
    readonly category: string | null | undefined;
    readonly data: string | null | undefined;
    readonly description: string;
    readonly externalLinks: ReadonlyArray<string>;
    readonly isExploitAvailable: boolean;
    readonly researcherComment: string | null | undefined;
    readonly solution: string;
    readonly source: string | null | undefined;
    readonly uniqueName: string | null | undefined;
  } | null | undefined;
  readonly id: string;
  readonly kind: RiskKind;
  readonly leakedCredential: {
    readonly addresses: ReadonlyArray<string>;
    readonly breach: {
      readonly title: string;
    };
    readonly breachedAt: string | null | undefined;
    readonly domain: {
      readonly id: string;
    } | null | undefined;
    readonly email: string;
    readonly hashes: ReadonlyArray<string>;
    readonly ipAddresses: ReadonlyArray<string>;
    readonly isAzure: boolean;
    readonly names: ReadonlyArray<string>;
    readonly passwords: ReadonlyArray<string>;
    readonly phoneNumbers: ReadonlyArray<string>;
    readonly sources: ReadonlyArray<string>;
    readonly usernames: ReadonlyArray<string>;
    readonly vins: ReadonlyArray<string>;
  } | null | undefined;
  readonly name: string;
  readonly severity: Severity;
  readonly sources: ReadonlyArray<string>;
  readonly status: RiskStatus;
  readonly tags: ReadonlyArray<{
    readonly id: string;
  }> | null | undefined;
  readonly type: {
    readonly id: string;
  } | null | undefined;
  readonly " $fragmentType": "RiskDrawer_risk";
};
export type RiskDrawer_risk$key = {
  readonly " $data"?: RiskDrawer_risk$data;
  readonly " $fragmentSpreads": FragmentRefs<"RiskDrawer_risk">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "sources",
  "storageKey": null
},
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "type",
  "storageKey": null
},
v3 = [
  (v0/*:: as any*/)
],
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "source",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RiskDrawer_risk",
  "selections": [
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "kind",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "status",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "severity",
      "storageKey": null
    },
    (v1/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "assetName",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Company",
      "kind": "LinkedField",
      "name": "company",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "uuid",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Asset",
      "kind": "LinkedField",
      "name": "asset",
      "plural": false,
      "selections": [
        (v2/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "concreteType": "Asset",
          "kind": "LinkedField",
          "name": "host",
          "plural": false,
          "selections": [
            (v2/*:: as any*/)
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "RiskType",
      "kind": "LinkedField",
      "name": "type",
      "plural": false,
      "selections": (v3/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Tag",
      "kind": "LinkedField",
      "name": "tags",
      "plural": true,
      "selections": (v3/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "RiskDetails",
      "kind": "LinkedField",
      "name": "details",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "description",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "solution",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "externalLinks",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "uniqueName",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "category",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isExploitAvailable",
          "storageKey": null
        },
        (v4/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "data",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "researcherComment",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "LeakedCredential",
      "kind": "LinkedField",
      "name": "leakedCredential",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "email",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "ScopeDomain",
          "kind": "LinkedField",
          "name": "domain",
          "plural": false,
          "selections": (v3/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "CredentialBreach",
          "kind": "LinkedField",
          "name": "breach",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "title",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "breachedAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isAzure",
          "storageKey": null
        },
        (v1/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "passwords",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "hashes",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "usernames",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "names",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "phoneNumbers",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "addresses",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "ipAddresses",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "vins",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "DarkWebResult",
      "kind": "LinkedField",
      "name": "darkWebResult",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "url",
          "storageKey": null
        },
        (v4/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "sample",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "matched",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "SearchTerm",
          "kind": "LinkedField",
          "name": "searchTerm",
          "plural": false,
          "selections": (v3/*:: as any*/),
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Risk",
  "abstractKey": null
};
})();

(node as any).hash = "48318584dc750eb83fe3794d54de8c77";

export default node;
