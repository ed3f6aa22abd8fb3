/**
 * @generated SignedSource<<a59363717fa87aa7ba8493c8c1a80161>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type SourceKey = "ATTACK" | "AWS_RANGES" | "CERTSPOTTER" | "CLOUDFLARE_RANGES" | "CRTSH" | "CVE_LIST" | "DEHASHED" | "EPSS" | "EXCHANGE_RATE" | "GITHUB" | "GRAVATAR" | "HIBP" | "HIBP_BREACHES" | "INTELX" | "KEV" | "LANGUAGE_MODEL" | "MISP" | "NVD" | "RANSOMWARE_LIVE" | "RDAP" | "THREATFOX" | "URLHAUS";
export type SourceStatus = "DISABLED" | "ERROR" | "OK" | "WARNING";
export type SourceSwitchInput = {
  isEnabled: boolean;
  key: SourceKey;
};
export type SourceCardMutation$variables = {
  input: SourceSwitchInput;
};
export type SourceCardMutation$data = {
  readonly sourceSwitch: {
    readonly source: {
      readonly feed: {
        readonly " $fragmentSpreads": FragmentRefs<"FeedControls_feed">;
      } | null | undefined;
      readonly isEnabled: boolean;
      readonly status: SourceStatus;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type SourceCardMutation = {
  response: SourceCardMutation$data;
  variables: SourceCardMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isEnabled",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "status",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
},
v5 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "SourceCardMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "SourcePayload",
        "kind": "LinkedField",
        "name": "sourceSwitch",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Source",
            "kind": "LinkedField",
            "name": "source",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "concreteType": "Feed",
                "kind": "LinkedField",
                "name": "feed",
                "plural": false,
                "selections": [
                  {
                    "args": null,
                    "kind": "FragmentSpread",
                    "name": "FeedControls_feed"
                  }
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v4/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "SourceCardMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "SourcePayload",
        "kind": "LinkedField",
        "name": "sourceSwitch",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Source",
            "kind": "LinkedField",
            "name": "source",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "concreteType": "Feed",
                "kind": "LinkedField",
                "name": "feed",
                "plural": false,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "key",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "name",
                    "storageKey": null
                  },
                  (v2/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "entryCount",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "isRefreshing",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "loadedAt",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "nextRefreshAt",
                    "storageKey": null
                  },
                  (v5/*:: as any*/)
                ],
                "storageKey": null
              },
              (v5/*:: as any*/)
            ],
            "storageKey": null
          },
          (v4/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "ca51c03f05724387da909432a7972be8",
    "id": null,
    "metadata": {},
    "name": "SourceCardMutation",
    "operationKind": "mutation",
    "text": "mutation SourceCardMutation(\n  $input: SourceSwitchInput!\n) {\n  sourceSwitch(input: $input) {\n    source {\n      isEnabled\n      status\n      feed {\n        ...FeedControls_feed\n        id\n      }\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n\nfragment FeedControls_feed on Feed {\n  key\n  name\n  isEnabled\n  entryCount\n  isRefreshing\n  loadedAt\n  nextRefreshAt\n}\n"
  }
};
})();

(node as any).hash = "892099819f848ce496683ed2911e99a2";

export default node;
