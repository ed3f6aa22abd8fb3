/**
 * @generated SignedSource<<154ba0d705a0c148d30c088ab3460f62>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type DomainVerificationScreenQuery$variables = Record<PropertyKey, never>;
export type DomainVerificationScreenQuery$data = {
  readonly viewer: {
    readonly uuid: string;
  } | null | undefined;
};
export type DomainVerificationScreenQuery = {
  response: DomainVerificationScreenQuery$data;
  variables: DomainVerificationScreenQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "DomainVerificationScreenQuery",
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
    "name": "DomainVerificationScreenQuery",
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
    "cacheID": "985c20ca5cde587d007697f154d9c561",
    "id": null,
    "metadata": {},
    "name": "DomainVerificationScreenQuery",
    "operationKind": "query",
    "text": "query DomainVerificationScreenQuery {\n  viewer {\n    uuid\n    id\n  }\n}\n"
  }
};
})();

(node as any).hash = "44ee9fe06ee17e883d4d1b5c855e4883";

export default node;
