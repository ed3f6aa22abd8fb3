/**
 * @generated SignedSource<<7d58d0c542ec9b3a9d7edcffc00ec8a9>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SignInProviderKey = "AZURE" | "GOOGLE" | "OKTA";
export type LinkedAccountsPanelQuery$variables = Record<PropertyKey, never>;
export type LinkedAccountsPanelQuery$data = {
  readonly viewer: {
    readonly linkedAccounts: ReadonlyArray<{
      readonly createdAt: string;
      readonly email: string | null | undefined;
      readonly provider: SignInProviderKey;
    }> | null | undefined;
  } | null | undefined;
};
export type LinkedAccountsPanelQuery = {
  response: LinkedAccountsPanelQuery$data;
  variables: LinkedAccountsPanelQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "concreteType": "LinkedAccount",
  "kind": "LinkedField",
  "name": "linkedAccounts",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "provider",
      "storageKey": null
    },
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
      "kind": "ScalarField",
      "name": "createdAt",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "LinkedAccountsPanelQuery",
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "Viewer",
        "kind": "LinkedField",
        "name": "viewer",
        "plural": false,
        "selections": [
          (v0/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "LinkedAccountsPanelQuery",
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "Viewer",
        "kind": "LinkedField",
        "name": "viewer",
        "plural": false,
        "selections": [
          (v0/*:: as any*/),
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
    "cacheID": "280fa7f61d47d9d7e7ad8d4518e724e9",
    "id": null,
    "metadata": {},
    "name": "LinkedAccountsPanelQuery",
    "operationKind": "query",
    "text": "query LinkedAccountsPanelQuery {\n  viewer {\n    linkedAccounts {\n      provider\n      email\n      createdAt\n    }\n    id\n  }\n}\n"
  }
};
})();

(node as any).hash = "224cd572f90d77e5197834822d4173f3";

export default node;
