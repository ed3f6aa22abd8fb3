/**
 * @generated SignedSource<<b86fd0e1de823f165d93fa720ab1be93>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SignOnQuery$variables = Record<PropertyKey, never>;
export type SignOnQuery$data = {
  readonly isMfaChallengePending: boolean | null | undefined;
  readonly viewer: {
    readonly uuid: string;
  } | null | undefined;
};
export type SignOnQuery = {
  response: SignOnQuery$data;
  variables: SignOnQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isMfaChallengePending",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "SignOnQuery",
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
      },
      (v1/*:: as any*/)
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "SignOnQuery",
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
      },
      (v1/*:: as any*/)
    ]
  },
  "params": {
    "cacheID": "709d8454719a468b65072b0eb6c13df1",
    "id": null,
    "metadata": {},
    "name": "SignOnQuery",
    "operationKind": "query",
    "text": "query SignOnQuery {\n  viewer {\n    uuid\n    id\n  }\n  isMfaChallengePending\n}\n"
  }
};
})();

(node as any).hash = "d1255e53bf470bace18b4fc5db423a00";

export default node;
