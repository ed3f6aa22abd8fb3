/**
 * @generated SignedSource<<7ac31f4e12d33e0c7e33a5c099d94fb3>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type NewsFeedUpdateInput = {
  id: string;
  isEnabled?: boolean | null | undefined;
  name?: string | null | undefined;
};
export type NewsFeedActionsSwitchMutation$variables = {
  input: NewsFeedUpdateInput;
};
export type NewsFeedActionsSwitchMutation$data = {
  readonly newsFeedUpdate: {
    readonly newsFeed: {
      readonly " $fragmentSpreads": FragmentRefs<"NewsFeedActions_feed">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type NewsFeedActionsSwitchMutation = {
  response: NewsFeedActionsSwitchMutation$data;
  variables: NewsFeedActionsSwitchMutation$variables;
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
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "NewsFeedActionsSwitchMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "NewsFeedPayload",
        "kind": "LinkedField",
        "name": "newsFeedUpdate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "NewsFeed",
            "kind": "LinkedField",
            "name": "newsFeed",
            "plural": false,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "NewsFeedActions_feed"
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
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
    "name": "NewsFeedActionsSwitchMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "NewsFeedPayload",
        "kind": "LinkedField",
        "name": "newsFeedUpdate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "NewsFeed",
            "kind": "LinkedField",
            "name": "newsFeed",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              },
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
                "name": "isEnabled",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isDemo",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "lastCheckedAt",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "b71f78721a89a6a04310b82f70914d6b",
    "id": null,
    "metadata": {},
    "name": "NewsFeedActionsSwitchMutation",
    "operationKind": "mutation",
    "text": "mutation NewsFeedActionsSwitchMutation(\n  $input: NewsFeedUpdateInput!\n) {\n  newsFeedUpdate(input: $input) {\n    newsFeed {\n      ...NewsFeedActions_feed\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n\nfragment NewsFeedActions_feed on NewsFeed {\n  id\n  name\n  isEnabled\n  isDemo\n  lastCheckedAt\n}\n"
  }
};
})();

(node as any).hash = "9eb80c9798a27681545762f4de63d4b0";

export default node;
