/**
 * @generated SignedSource<<4695d929add0f77932cbda1949ceaf6f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SupportRequestStatus = "CLOSED" | "IN_PROGRESS" | "OPEN" | "RESOLVED";
export type AskForSupportScreenQuery$variables = Record<PropertyKey, never>;
export type AskForSupportScreenQuery$data = {
  readonly viewer: {
    readonly email: string;
    readonly isImpersonating: boolean;
    readonly supportRequests: ReadonlyArray<{
      readonly createdAt: string;
      readonly number: number;
      readonly status: SupportRequestStatus;
      readonly summary: string;
    }> | null | undefined;
  } | null | undefined;
};
export type AskForSupportScreenQuery = {
  response: AskForSupportScreenQuery$data;
  variables: AskForSupportScreenQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isImpersonating",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "email",
  "storageKey": null
},
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "number",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "summary",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "status",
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
  "name": "id",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "AskForSupportScreenQuery",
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
          (v1/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "SupportRequest",
            "kind": "LinkedField",
            "name": "supportRequests",
            "plural": true,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/),
              (v4/*:: as any*/),
              (v5/*:: as any*/)
            ],
            "storageKey": null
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
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "AskForSupportScreenQuery",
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
          (v1/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "SupportRequest",
            "kind": "LinkedField",
            "name": "supportRequests",
            "plural": true,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/),
              (v4/*:: as any*/),
              (v5/*:: as any*/),
              (v6/*:: as any*/)
            ],
            "storageKey": null
          },
          (v6/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "640547a23f2600bb5bb8184d74fbc030",
    "id": null,
    "metadata": {},
    "name": "AskForSupportScreenQuery",
    "operationKind": "query",
    "text": "query AskForSupportScreenQuery {\n  viewer {\n    isImpersonating\n    email\n    supportRequests {\n      number\n      summary\n      status\n      createdAt\n      id\n    }\n    id\n  }\n}\n"
  }
};
})();

(node as any).hash = "0d4e0cca5eef0774ba2db76413d0b355";

export default node;
