/**
 * @generated SignedSource<<50d04256c0e2f5186027b5185399d452>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type useMarksAllMutation$variables = Record<PropertyKey, never>;
export type useMarksAllMutation$data = {
  readonly notificationsMarkAllRead: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
    readonly viewer: {
      readonly unreadNotificationCount: number | null | undefined;
    } | null | undefined;
  };
};
export type useMarksAllMutation = {
  response: useMarksAllMutation$data;
  variables: useMarksAllMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "unreadNotificationCount",
  "storageKey": null
},
v1 = {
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
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "useMarksAllMutation",
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "ViewerUpdatePayload",
        "kind": "LinkedField",
        "name": "notificationsMarkAllRead",
        "plural": false,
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
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "useMarksAllMutation",
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "ViewerUpdatePayload",
        "kind": "LinkedField",
        "name": "notificationsMarkAllRead",
        "plural": false,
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
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "24955d1dcc9b871c5514db8b061e2626",
    "id": null,
    "metadata": {},
    "name": "useMarksAllMutation",
    "operationKind": "mutation",
    "text": "mutation useMarksAllMutation {\n  notificationsMarkAllRead {\n    viewer {\n      unreadNotificationCount\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "8b93b4e9fe31c52b46d55c20f8d24d2c";

export default node;
