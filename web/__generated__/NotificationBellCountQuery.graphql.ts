/**
 * @generated SignedSource<<9e184f885dc52f399824ef1c2d84598d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type NotificationBellCountQuery$variables = Record<PropertyKey, never>;
export type NotificationBellCountQuery$data = {
  readonly viewer: {
    readonly unreadNotificationCount: number | null | undefined;
  } | null | undefined;
};
export type NotificationBellCountQuery = {
  response: NotificationBellCountQuery$data;
  variables: NotificationBellCountQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "unreadNotificationCount",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "NotificationBellCountQuery",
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
    "name": "NotificationBellCountQuery",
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
    "cacheID": "9b53bbf21178a4f8fdeafc03ba91be7b",
    "id": null,
    "metadata": {},
    "name": "NotificationBellCountQuery",
    "operationKind": "query",
    "text": "query NotificationBellCountQuery {\n  viewer {\n    unreadNotificationCount\n    id\n  }\n}\n"
  }
};
})();

(node as any).hash = "d4ced95a301bd9940829d83adfabed7e";

export default node;
