/**
 * @generated SignedSource<<be0c74e93e3957be52b6859367fe0e9e>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SessionsPanelEndOthersMutation$variables = Record<PropertyKey, never>;
export type SessionsPanelEndOthersMutation$data = {
  readonly sessionEndOthers: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type SessionsPanelEndOthersMutation = {
  response: SessionsPanelEndOthersMutation$data;
  variables: SessionsPanelEndOthersMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "EmptyPayload",
    "kind": "LinkedField",
    "name": "sessionEndOthers",
    "plural": false,
    "selections": [
      {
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
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "SessionsPanelEndOthersMutation",
    "selections": (v0/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "SessionsPanelEndOthersMutation",
    "selections": (v0/*:: as any*/)
  },
  "params": {
    "cacheID": "5ea18b8d29a115a7a55067942689dd1c",
    "id": null,
    "metadata": {},
    "name": "SessionsPanelEndOthersMutation",
    "operationKind": "mutation",
    "text": "mutation SessionsPanelEndOthersMutation {\n  sessionEndOthers {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "c7ca404eb0f29b3f9197ede761a5a8f4";

export default node;
