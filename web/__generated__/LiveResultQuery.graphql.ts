/**
 * @generated SignedSource<<feed0f5e5123bdc6cbe2a22e8939ce1b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Grade = "A" | "B" | "C" | "D";
export type LiveSearchStatus = "COMPLETE" | "FAILED" | "RUNNING";
export type LiveResultQuery$variables = {
  uuid: string;
};
export type LiveResultQuery$data = {
  readonly liveSearch: {
    readonly assets: ReadonlyArray<string>;
    readonly createdAt: string;
    readonly domain: string;
    readonly error: string | null | undefined;
    readonly rating: {
      readonly grade: Grade;
      readonly value: number;
    } | null | undefined;
    readonly status: LiveSearchStatus;
    readonly " $fragmentSpreads": FragmentRefs<"LiveChecks_search" | "LiveRisks_search">;
  } | null | undefined;
};
export type LiveResultQuery = {
  response: LiveResultQuery$data;
  variables: LiveResultQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "uuid"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "uuid",
    "variableName": "uuid"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "domain",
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
  "kind": "ScalarField",
  "name": "error",
  "storageKey": null
},
v5 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "createdAt",
  "storageKey": null
},
v6 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "assets",
  "storageKey": null
},
v7 = {
  "alias": null,
  "args": null,
  "concreteType": "LiveRating",
  "kind": "LinkedField",
  "name": "rating",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "grade",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "value",
      "storageKey": null
    }
  ],
  "storageKey": null
},
v8 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "LiveResultQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "LiveSearch",
        "kind": "LinkedField",
        "name": "liveSearch",
        "plural": false,
        "selections": [
          (v2/*:: as any*/),
          (v3/*:: as any*/),
          (v4/*:: as any*/),
          (v5/*:: as any*/),
          (v6/*:: as any*/),
          (v7/*:: as any*/),
          {
            "args": null,
            "kind": "FragmentSpread",
            "name": "LiveChecks_search"
          },
          {
            "args": null,
            "kind": "FragmentSpread",
            "name": "LiveRisks_search"
          }
        ],
        "storageKey": null
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "LiveResultQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "LiveSearch",
        "kind": "LinkedField",
        "name": "liveSearch",
        "plural": false,
        "selections": [
          (v2/*:: as any*/),
          (v3/*:: as any*/),
          (v4/*:: as any*/),
          (v5/*:: as any*/),
          (v6/*:: as any*/),
          (v7/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "LiveCheck",
            "kind": "LinkedField",
            "name": "checks",
            "plural": true,
            "selections": [
              (v8/*:: as any*/),
              (v3/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "notes",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "concreteType": "LiveRisk",
            "kind": "LinkedField",
            "name": "risks",
            "plural": true,
            "selections": [
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "key",
                "storageKey": null
              },
              (v8/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "severity",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "asset",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "evidence",
                "storageKey": null
              },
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
              }
            ],
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "id",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "a99682b288e0c8bf5087b9ba0d2c76b8",
    "id": null,
    "metadata": {},
    "name": "LiveResultQuery",
    "operationKind": "query",
    "text": "query LiveResultQuery(\n  $uuid: UUID!\n) {\n  liveSearch(uuid: $uuid) {\n    domain\n    status\n    error\n    createdAt\n    assets\n    rating {\n      grade\n      value\n    }\n    ...LiveChecks_search\n    ...LiveRisks_search\n    id\n  }\n}\n\nfragment LiveChecks_search on LiveSearch {\n  checks {\n    name\n    status\n    notes\n  }\n}\n\nfragment LiveRisks_search on LiveSearch {\n  risks {\n    key\n    name\n    severity\n    asset\n    evidence\n    description\n    solution\n  }\n}\n"
  }
};
})();

(node as any).hash = "70faa78dbb8b009c9dba1d7d4292a215";

export default node;
